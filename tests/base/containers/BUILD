load("//toolchains:sinew.bzl", "sinew_test")

sinew_test(
    name = "containers_test",
    srcs = glob(["*_test.cc"]),
    deps = [
        "//base/containers:intrusive_list",
        "//base/containers:span",
        "//base/containers:string",
        "//base/containers:vector",
        "//base/containers/internal:coalesced_hash_table",
        "//base/containers/internal:red_black_tree",
        "//tests/base/memory:fail_each_call",
    ],
)
