"""What each machine's object code must look like, and the test that it does."""

load("//toolchains:archives_test.bzl", "archives_test")
load("//toolchains:simd.bzl", "SIMD_TARGETS")

_X86 = "sse4 avx2 avx512"
_ELF_X86 = "Format: elf64-x86-64"
_ELF_ARM64 = "Format: elf64-littleaarch64"
_COFF = "Format: COFF-x86-64"
_MACH_ARM64 = "Format: Mach-O arm64"
_MACH_X86 = "Format: Mach-O 64-bit x86-64"

# HEADER and KERNELS, for check_object_code.sh.
_MACHINES = {
    "linux-x86_64": [_ELF_X86, _X86],
    "gcc": [_ELF_X86, _X86],
    "linux-arm64": [_ELF_ARM64, "neon"],
    "ppc64": ["Format: elf64-powerpc;DataEncoding: BigEndian (0x2)", "emulated"],
    "wasm": ["Format: WASM;Arch: wasm32", "wasm"],
    "windows": [_COFF, _X86],
    "cortex-m": ["Format: elf32-littlearm", "emulated"],
    "ios": [_MACH_ARM64 + ";Platform: ios", "neon"],
    "ios-simulator": [_MACH_ARM64 + ";Platform: iossimulator", "neon"],
    "ios-simulator-x86_64": [_MACH_X86 + ";Platform: iossimulator", _X86],
    "macos": [_MACH_ARM64 + ";Platform: macos", "neon"],
    "macos-x86_64": [_MACH_X86 + ";Platform: macos", _X86],
    "android": [_ELF_ARM64, "neon"],
    "android-x86_64": [_ELF_X86, _X86],
    "windows-msvc": [_COFF, _X86],
    "ps4": [_ELF_X86 + ";OS/ABI: FreeBSD (0x9)", "sse4"],
    "ps5": [_ELF_X86, "avx2"],
    "xbox": [_COFF, "avx2"],
    "switch": [_ELF_ARM64, "neon"],
}

def object_code_test(name, **kwargs):
    machine = select({"//toolchains/cc:is_" + key: value for key, value in _MACHINES.items()})
    pinned = select(
        {"//toolchains:simd_" + target: [target] for target in SIMD_TARGETS} |
        {"//conditions:default": [""]},
    )
    archives_test(
        name = name,
        script = "check_object_code.sh",
        script_args = machine + pinned,
        **kwargs
    )
