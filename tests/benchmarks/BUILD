load("//toolchains:sinew.bzl", "sinew_binary")

sinew_binary(
    name = "hash_benchmark",
    srcs = ["hash_benchmark.cc"],
    host_only = True,
    deps = [
        "//base/containers/internal:coalesced_hash_table",
        "//base/hash:checksum",
        "//base/hash:name",
        "//base/hash:string_hashes",
        "@benchmark",
    ],
)
