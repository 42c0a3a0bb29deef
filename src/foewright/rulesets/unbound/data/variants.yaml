- name: Work
  aliases: [work variant, domesticated]
  summary: Bred for labor. Strength and Endurance +1, Dexterity and Agility -1.
  attributes: {str: 1, end: 1, dex: -1, agl: -1}
  house_ruling: yes
- name: Dire Animal
  aliases: [dire]
  summary: Gains Bone Armor.
  traits: [Bone Armor]
  house_ruling: yes
