load("//toolchains:sinew.bzl", "sinew_test")

sinew_test(
    name = "hash_test",
    srcs = ["hash_test.cc"],
    deps = [
        "//base/hash:checksum",
        "//base/hash:name",
        "//base/hash:string_hashes",
        "@xxhash",
    ],
)
