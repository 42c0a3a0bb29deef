"""Each file has one router, with a page and the API routes which that page calls."""
