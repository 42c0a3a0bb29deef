"""Error responses: an HTML page if a browser asked for a page, and otherwise JSON `problems`."""

from collections.abc import Iterable
from urllib.parse import quote

from fastapi import FastAPI, Request, Response
from fastapi.exceptions import RequestValidationError
from starlette.exceptions import HTTPException
from starlette.requests import ClientDisconnect

from foewright.core.errors import InputError, Problem
from foewright.core.words import quoted
from foewright.files.versioned_folder import Conflict, NotFound, VersionedFolder
from foewright.web.workshop import JsonResponse, page, problem_data

_STATUS: dict[type, int] = {NotFound: 404, Conflict: 409}


class InTrash(Exception):
    """A page was asked to open something that was deleted. Its error page offers Restore."""

    def __init__(self, message: str, url: str) -> None:
        super().__init__(message)
        self.url = url  # its address in the API


def check_not_deleted(folder: VersionedFolder, id: str, api_url: str) -> None:
    """`api_url` is the folder's route, such as `/api/bestiary`."""
    if not folder.holds(id) and id in folder.trash():
        message = f"The {folder.noun} {quoted(id)} was deleted. It can be restored."
        raise InTrash(message, f"{api_url}/{quote(id, safe='')}")


def handle_failures(app: FastAPI) -> None:
    @app.exception_handler(InTrash)
    def in_trash(request: Request, error: InTrash) -> Response:
        return page("deleted.html", 404, message=str(error), data={"url": error.url})

    @app.exception_handler(InputError)
    def bad_input(request: Request, error: InputError) -> Response:
        return _refusal(request, _STATUS.get(type(error), 422), error.problems)

    @app.exception_handler(RequestValidationError)
    def bad_parameter(request: Request, error: RequestValidationError) -> Response:
        problems = [Problem(each["msg"], tuple(each["loc"][1:])) for each in error.errors()]
        return _refusal(request, 422, problems)

    @app.exception_handler(HTTPException)
    def bad_request(request: Request, error: HTTPException) -> Response:
        return _refusal(request, error.status_code, [Problem(error.detail)])

    @app.exception_handler(ClientDisconnect)
    def disconnected(request: Request, error: ClientDisconnect) -> Response:
        return Response(status_code=400)

    @app.exception_handler(OSError)
    def bad_folder(request: Request, error: OSError) -> Response:
        return _refusal(request, 507, [Problem(f"cannot use the bestiary folder: {error}")])


def _refusal(request: Request, status: int, problems: Iterable[Problem]) -> Response:
    if "text/html" in request.headers.get("accept", ""):
        return page("refusal.html", status, missing=status == 404, problems=problems)
    return JsonResponse({"problems": [problem_data(each) for each in problems]}, status)
