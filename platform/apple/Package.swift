// swift-tools-version:5.3

import PackageDescription

let package = Package(
  name: "Sinew",
  platforms: [.iOS(.v14), .macOS(.v11)],
  products: [.library(name: "Sinew", targets: ["Sinew"])],
  targets: [.binaryTarget(name: "Sinew", path: "Sinew.xcframework")]
)
