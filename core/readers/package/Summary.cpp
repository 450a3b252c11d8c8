#include "core/readers/package/Summary.h"

namespace propscope::asset {
namespace {

constexpr Text kMagic = "\xC1\x83\x2A\x9E";
/// Cooked for a big-endian console.
constexpr Text kSwappedMagic = "\x9E\x2A\x83\xC1";
constexpr std::uint32_t kWithoutEditorData = 0x80000000;

/// The first version number counts downwards.
constexpr std::int32_t kLegacyWithoutEngine3 = -4;
constexpr std::int32_t kLegacyUnnamedStreams = -6;
constexpr std::int32_t kLegacyEngine5 = -8;
constexpr std::int32_t kLegacyNewest = -9;

/// In the order of Stream.
constexpr std::array<std::array<std::uint32_t, 4>, kStreamCount> kStreamGuids{{
    {0xCFFC743F, 0x43B04480, 0x939114DF, 0x171D2073},
    {0x375EC13C, 0x06E448FB, 0xB50084F0, 0x262A717E},
    {0xB0D832E4, 0x1F894F0D, 0xACCF7EB7, 0x36FD4AA2},
    {0xE4B068ED, 0xF49442E9, 0xA231DA0B, 0x2E46BB41},
    {0x9C54D522, 0xA8264FBE, 0x94210746, 0x61B482D0},
    {0xD89B5E42, 0x24BD4D46, 0x8412ACA8, 0xDF641779},
    {0x697DD581, 0xE64F41AB, 0xAA4A51EC, 0xBEB7B628},
    {0x601D1886, 0xAC644F84, 0xAA16D3DE, 0x0DEAC7D6},
}};

std::unexpected<Diagnostic> cooked()
{
    return std::unexpected(Diagnostic(
        Severity::Warning, {},
        Phrase("package-cooked", "This package is cooked, so it lacks the editor's data and was not read. Open the "
                                 "asset from the project's Content folder instead.")));
}

std::unexpected<Diagnostic> tooOld()
{
    return std::unexpected(Diagnostic(
        Severity::Note, {},
        Phrase("package-too-old", "This package is too old: it was saved before UE 4.8 and was not read. Save it "
                                  "again in the editor to update it.")));
}

std::unexpected<Diagnostic> tooNew(std::int32_t found, std::int32_t newest)
{
    const Phrase phrase =
        Phrase("package-too-new", "This package is too new and was not read: its format version is %1, and "
                                  "the newest that Propscope knows is %2 (UE %3).");
    return std::unexpected(Diagnostic(Severity::Warning, {}, Message(phrase, found, newest, kNewestEngine.toString())));
}

std::expected<Versions, Diagnostic> readVersions(Cursor& in)
{
    Versions versions;
    if (in.bytes(std::ssize(kMagic)) == kSwappedMagic)
        return cooked();
    versions.legacy = in.int32();
    if (versions.legacy < kLegacyNewest)
        return tooNew(versions.legacy, kLegacyNewest);
    if (versions.legacy >= 0)
        return tooOld();
    if (versions.legacy != kLegacyWithoutEngine3)
        in.skip(kWordSize);
    versions.engine4 = in.int32();
    if (versions.legacy <= kLegacyEngine5)
        versions.engine5 = in.int32();
    versions.licensee = in.int32();

    if (versions.engine4 == 0)
        return cooked();
    if (!versions.has(FileChange::OldestRead))
        return tooOld();
    if (const auto newest = std::to_underlying(FileChange::Newest); versions.engine5 > newest)
        return tooNew(versions.engine5, newest);
    if (const auto newest = std::to_underlying(FileChange::NewestOfEngine4); versions.engine4 > newest)
        return tooNew(versions.engine4, newest);
    return versions;
}

void readStreams(Cursor& in, Versions& versions)
{
    for (std::int32_t left = in.count(kGuidSize + kWordSize); left > 0; --left) {
        const Guid guid = in.guid();
        const std::int32_t version = in.int32();
        if (versions.legacy > kLegacyUnnamedStreams)
            in.string();
        if (const auto known = std::ranges::find(kStreamGuids, guid.parts); known != kStreamGuids.end())
            versions.streams[known - kStreamGuids.begin()] = version;
    }
}

Table readTable(Cursor& in)
{
    return {.count = in.count(kWordSize), .offset = in.int32()};
}

/// Reads on from the metadata offset. A source build stamps zeros.
std::optional<EngineVersion> firstReleaseWriting(const Versions& versions)
{
    static constexpr std::pair<int, EngineVersion> releases[] = {
        {1018, {5, 7}}, {1017, {5, 6}}, {1013, {5, 5}}, {1012, {5, 4}}, {1009, {5, 2}}, {1008, {5, 1}},
        {1000, {5, 0}}, {522, {4, 26}}, {518, {4, 24}}, {517, {4, 21}}, {516, {4, 20}}};
    for (const auto& [format, release] : releases) {
        if (std::max(versions.engine4, versions.engine5) >= format)
            return release;
    }
    return std::nullopt;
}

std::optional<EngineVersion> readEngineStamp(Cursor in, const Versions& versions)
{
    using enum FileChange;
    in.skip(4 * kWordSize + versions.since(SearchableNames, kWordSize) +
            versions.since(ImportHierarchies, 2 * kWordSize));
    const bool hasOwnerGuid = versions.has(PersistentGuid) && !versions.has(ImportPackage);
    in.skip((versions.has(SavedHash) ? 0 : kGuidSize) + versions.since(PersistentGuid, kGuidSize) +
            (hasOwnerGuid ? kGuidSize : 0));
    constexpr std::int64_t generationSize = 8;
    in.skip(in.count(generationSize) * generationSize);
    const EngineVersion stamp{in.read<std::uint16_t>(), in.read<std::uint16_t>()};
    const bool isRelease = stamp.majorNumber == 4 || stamp.majorNumber == 5;
    return in.ok() && isRelease ? std::optional(stamp) : firstReleaseWriting(versions);
}

} // namespace

bool endsWithPackageMagic(Cursor whole)
{
    return whole.from(whole.remaining() - std::ssize(kMagic)).bytes(std::ssize(kMagic)) == kMagic;
}

bool hasPackageMagic(Text head)
{
    return head.starts_with(kMagic) || head.starts_with(kSwappedMagic);
}

std::expected<Summary, Diagnostic> readSummary(Cursor in)
{
    const auto known = readVersions(in);
    if (!known)
        return std::unexpected(known.error());
    Summary summary{.versions = *known};
    Versions& versions = summary.versions;

    // The header's size moved in front of the streams when the hash came.
    constexpr std::int64_t hashSize = 20;
    in.skip(versions.since(FileChange::SavedHash, hashSize + kWordSize));
    readStreams(in, versions);
    if (!versions.has(FileChange::SavedHash))
        in.skip(kWordSize);

    in.string();
    if ((in.read<std::uint32_t>() & kWithoutEditorData) != 0)
        return cooked();
    summary.names = readTable(in);
    if (versions.has(FileChange::SoftPathTable))
        summary.softPaths = readTable(in);
    if (versions.has(FileChange::LocalisationId))
        in.string();
    in.skip(versions.since(FileChange::GatherableText, 2 * kWordSize));
    summary.exports = readTable(in);
    summary.imports = readTable(in);
    in.skip(versions.since(FileChange::CellTables, 4 * kWordSize));
    if (versions.has(FileChange::MetadataTable))
        summary.metadataOffset = in.int32();
    summary.savedBy = readEngineStamp(in.tentative(), versions);
    return summary;
}

} // namespace propscope::asset
