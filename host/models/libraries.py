"""Whether the compiled libraries behind a model load, and what to do if not."""

import importlib
import platform
import sysconfig

from host.errors import GamehostError

RUNTIME_ADDRESS = "https://aka.ms/vs/17/release/vc_redist.{}.exe"
# What Windows says through `import` and through ctypes. Neither names the file that is missing.
_NO_RUNTIME = ("DLL load failed", "(or one of its dependencies)")


def lacks_runtime(error: BaseException) -> bool:
    return any(sign in str(error) for sign in _NO_RUNTIME)


def on_windows_for_arm() -> bool:
    """Also under a Python for x64, from 3.12 on."""
    return platform.machine() == "ARM64"


def runtime_address() -> str:
    return RUNTIME_ADDRESS.format("arm64" if sysconfig.get_platform() == "win-arm64" else "x64")


def no_runtime() -> GamehostError:
    return GamehostError(
        "Speech needs Microsoft's Visual C++ runtime. Install it from {} and start again.",
        runtime_address(),
    )


def unloadable(module: str, error: Exception) -> GamehostError:
    if lacks_runtime(error):
        return no_runtime()
    if on_windows_for_arm():
        return GamehostError(
            "There is no {} for Windows on Arm. "
            "Play with --typed, or install '.[speech]' with a Python for x64, which Windows runs too.",
            module,
        )
    return GamehostError("{} does not load ({}). 'gamehost doctor' helps.", module, error)


def require(*modules: str) -> None:
    for module in modules:
        try:
            importlib.import_module(module)
        except (ImportError, OSError) as error:
            raise unloadable(module, error) from error
