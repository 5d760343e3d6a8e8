// swift-tools-version: 6.0

import PackageDescription

let package = Package(
    name: "ReplyGuard",
    platforms: [.macOS(.v12), .iOS(.v15)],
    products: [.library(name: "ReplyGuard", targets: ["ReplyGuard"])],
    // `make export-swift` generates it.
    dependencies: [.package(path: "MorphrexGuards")],
    targets: [
        .target(name: "ReplyGuard", dependencies: ["MorphrexGuards"]),
        .executableTarget(name: "demo", dependencies: ["ReplyGuard"]),
        .testTarget(name: "ReplyGuardTests", dependencies: ["ReplyGuard", "MorphrexGuards"]),
    ]
)
