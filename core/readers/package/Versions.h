#pragma once

#include <array>
#include <cstdint>
#include <utility>

namespace propscope::asset {

/// Changes of the package format. Those below 1000 count in UE4's file version, the others in UE5's.
enum class FileChange : std::int32_t {
    OldestRead = 451,
    ConstPins = 456,
    GatherableText = 459,
    ExportIsAsset = 485,
    InnerArrayTag = 500,
    TagGuid = 503,
    NameHashes = 504,
    ExportDependencies = 507,
    ExportTemplate = 508,
    SetAndMapTags = 509,
    SearchableNames = 510,
    WideExportOffsets = 511,
    SoftPathNames = 514,
    LocalisationId = 516,
    PersistentGuid = 518,
    ImportPackage = 520,
    NewestOfEngine4 = 522,
    OptionalObjects = 1003,
    DoubleVectors = 1004,
    NoExportGuid = 1005,
    ExportIsInherited = 1006,
    SplitSoftPaths = 1007,
    SoftPathTable = 1008,
    ExportTagRange = 1010,
    TagExtensions = 1011,
    TagTypeTree = 1012,
    MetadataTable = 1014,
    CellTables = 1015,
    SavedHash = 1016,
    ImportHierarchies = 1018,
    Newest = 1018,
};

/// The engine's "custom versions": counters that its parts keep beside the file version.
enum class Stream : std::uint8_t {
    Framework,
    Core,
    Blueprints,
    Editor,
    Release,
    Engine5Release,
    Engine5Main,
    FortniteMain
};
inline constexpr std::size_t kStreamCount = 8;

struct StreamChange {
    Stream stream;
    std::int32_t version;
};

inline constexpr StreamChange kPinContainerByte{Stream::Framework, 26};
inline constexpr StreamChange kChildrenArray{Stream::Framework, 29};
inline constexpr StreamChange kPinCategoryNames{Stream::Framework, 31};
inline constexpr StreamChange kWideEnumValues{Stream::Core, 2};
inline constexpr StreamChange kInlineFields{Stream::Core, 4};
inline constexpr StreamChange kPinSetsAndMaps{Stream::Blueprints, 6};
inline constexpr StreamChange kPinsInNodes{Stream::Blueprints, 4};
inline constexpr StreamChange kTextSignOption{Stream::Editor, 21};
inline constexpr StreamChange kInvariantText{Stream::Editor, 32};
inline constexpr StreamChange kPinWrappers{Stream::Release, 32};
inline constexpr StreamChange kWideTextArguments{Stream::Engine5Release, 12};
inline constexpr StreamChange kPinPrecision{Stream::Engine5Release, 36};
inline constexpr StreamChange kPinSourceIndex{Stream::Engine5Main, 50};
inline constexpr StreamChange kTextNotes{Stream::FortniteMain, 260};

/// A project holds packages of many releases, and source builds stamp none, so only these numbers decide the layout.
struct Versions {
    std::int32_t legacy = 0;
    std::int32_t engine4 = 0;
    std::int32_t engine5 = 0;
    std::int32_t licensee = 0;
    std::array<std::int32_t, kStreamCount> streams{};

    bool has(FileChange change) const
    {
        const std::int32_t version = std::to_underlying(change);
        return (version < 1000 ? engine4 : engine5) >= version;
    }
    bool has(StreamChange change) const { return streams[std::to_underlying(change.stream)] >= change.version; }
    /// The size of a field that the change brought in.
    std::int64_t since(FileChange change, std::int64_t size) const { return has(change) ? size : 0; }
};

inline constexpr std::int64_t kGuidSize = 16;
inline constexpr std::int64_t kNameSize = 8;
/// Of a reference, a count and a bool alike.
inline constexpr std::int64_t kWordSize = 4;

} // namespace propscope::asset
