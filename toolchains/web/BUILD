exports_files([
    "enter.sh",
    "package-lock.json",
    "tsconfig.json",
])
