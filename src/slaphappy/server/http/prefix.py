"""Serving under the path of --public-url, whether or not the proxy takes it off."""

from aiohttp import web
from aiohttp.typedefs import Handler

from slaphappy.engine.errors import BadInput
from slaphappy.server.context import context_of


def serve_under(app: web.Application, root: str) -> None:
    """Call it once the app has all its routes."""
    first = root.split("/")[1]
    if any(resource.canonical.split("/")[1] == first for resource in app.router.resources()):
        raise BadInput(f"--public-url cannot begin with /{first}, which slaphappy uses itself")
    app.router.register_resource(_Under(root, app.router))
    app.middlewares.insert(0, _without_root)
    app.on_response_prepare.append(_redirect_under_root)


def _bare(request: web.Request, root: str) -> web.Request:
    path, url = request.rel_url.raw_path.removeprefix(root) or "/", request.rel_url
    return request.clone(rel_url=url.with_path(path, encoded=True, keep_query=True))


class _Under(web.DynamicResource):
    """Every route again, but for the one that a proxy is meant to hide."""

    def __init__(self, root: str, router: web.UrlDispatcher) -> None:
        super().__init__(root)
        self._root, self._router = root, router

    async def resolve(self, request: web.Request) -> tuple[web.UrlMappingMatchInfo | None, set[str]]:
        bare = _bare(request, self._root)
        if not _is_under(request, self._root) or _is_under(bare, self._root) or bare.path == "/metrics":
            return None, set()
        return await self._router.resolve(bare), set()


def _is_under(request: web.Request, root: str) -> bool:
    return f"{request.rel_url.raw_path}/".startswith(f"{root}/")


@web.middleware
async def _without_root(request: web.Request, handler: Handler) -> web.StreamResponse:
    root = context_of(request).config.root
    if request.rel_url.raw_path == root:
        raise web.HTTPPermanentRedirect(request.rel_url.with_path("/", keep_query=True))
    return await handler(_bare(request, root) if _is_under(request, root) else request)


async def _redirect_under_root(request: web.Request, response: web.StreamResponse) -> None:
    if response.headers.get("Location", "").startswith("/"):
        response.headers["Location"] = context_of(request).config.root + response.headers["Location"]
