// swift-tools-version: 6.0

import PackageDescription

let package = Package(
    name: "ReplyGuard",
    platforms: [.macOS(.v12), .iOS(.v15)],
    products: [.library(name: "ReplyGuard", targets: ["ReplyGuard"])],
    // `make export-swift` generates them.
    dependencies: [.package(path: "MorphrexGuards"), .package(path: "MorphrexVerifier")],
    targets: [
        .target(name: "ReplyGuard", dependencies: ["MorphrexGuards", "MorphrexVerifier"]),
        .executableTarget(name: "demo", dependencies: ["ReplyGuard"]),
        .testTarget(name: "ReplyGuardTests", dependencies: ["ReplyGuard", "MorphrexGuards"]),
    ]
)
