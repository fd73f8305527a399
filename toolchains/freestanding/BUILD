exports_files([
    "check_archives.sh",
    "probe.cc.in",
])
