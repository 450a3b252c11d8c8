#include "core/rules/sequencer/Tracks.h"

#include "core/rules/Gaps.h"

namespace propscope {
namespace {

/// When a group of types got its track. Between the two versions the answer is not known.
struct TrackHistory {
    EngineVersion lastWithout{0, 0};
    EngineVersion firstWith{0, 0};
    /// The versions between these two, exclusive, were inferred from those around them.
    EngineVersion inferredAfter{0, 0};
    EngineVersion inferredBefore{0, 0};
};

constexpr TrackHistory kAlways;
constexpr TrackHistory kObjectTracks{{4, 18}, {4, 27}};
constexpr TrackHistory kLargeWorldTracks{{4, 27}, {5, 0}, {4, 27}, {5, 5}};
constexpr TrackHistory kRotatorTrack{{5, 4}, {5, 5}};
constexpr TrackHistory kTextTrack{{5, 1}, {5, 8}};
constexpr TrackHistory kSoftActorTrack{{4, 18}, {4, 24}};
constexpr TrackHistory kMoreIntegerTracks{{5, 6}, {5, 8}};
constexpr EngineVersion kFirstWithTextPlugin{5, 3};
constexpr EngineVersion kLastKnownToNeedTextPlugin{5, 6};
constexpr EngineVersion kLastMatchingStructsByName{5, 6};

constexpr std::pair<Text, const TrackHistory*> kStructTracks[] = {{"FVector", &kAlways},
                                                                  {"FVector2D", &kAlways},
                                                                  {"FVector4", &kAlways},
                                                                  {"FTransform", &kAlways},
                                                                  {"FColor", &kAlways},
                                                                  {"FLinearColor", &kAlways},
                                                                  {"FSlateColor", &kAlways},
                                                                  {"FMargin", &kAlways},
                                                                  {"FWidgetTransform", &kAlways},
                                                                  {"FRotator", &kRotatorTrack},
                                                                  {"FEulerTransform", &kObjectTracks},
                                                                  {"FVector2f", &kLargeWorldTracks},
                                                                  {"FVector3f", &kLargeWorldTracks},
                                                                  {"FVector4f", &kLargeWorldTracks},
                                                                  {"FVector3d", &kLargeWorldTracks},
                                                                  {"FVector4d", &kLargeWorldTracks}};

const TrackHistory* structHistory(Text name)
{
    for (const auto& [structName, history] : kStructTracks) {
        if (structName == name)
            return history;
    }
    return nullptr;
}

/// UnrealHeaderTool enforces the A prefix on every actor class, so it settles one that was not found.
bool isActorClass(const ValueType& value)
{
    return value.target && value.target->isBlueprint()
               ? value.target->ancestorNamed("AActor") != nullptr
               : (value.target ? value.target->name() : value.name).starts_with('A');
}

const TrackHistory* historyOf(const ValueType& value)
{
    switch (value.kind) {
    case ValueKind::Bool:
    case ValueKind::UInt8:
    case ValueKind::Enum:
    case ValueKind::Int32:
    case ValueKind::Float:
    case ValueKind::String: return &kAlways;
    case ValueKind::Double: return &kLargeWorldTracks;
    case ValueKind::LocalisedText: return &kTextTrack;
    case ValueKind::Int8:
    case ValueKind::Int16:
    case ValueKind::Int64: return &kMoreIntegerTracks;
    case ValueKind::Object:
        if (!isActorClass(value))
            return &kObjectTracks;
        return value.isHardObject() ? &kAlways : value.wrapper == Wrapper::SoftPtr ? &kSoftActorTrack : &kObjectTracks;
    case ValueKind::Class: return &kObjectTracks;
    case ValueKind::Struct:
    case ValueKind::Unresolved: return structHistory(value.target ? value.target->name() : value.name);
    default: return nullptr;
    }
}

/// No value for a version in which the plugin does not decide.
std::optional<Verdict> followTextPlugin(const Overlay& overlay, const Property& property, const Trace& trace)
{
    const EngineVersion version = overlay.version();
    if (version < kFirstWithTextPlugin || version >= kTextTrack.firstWith)
        return std::nullopt;
    const auto& plugins = overlay.project().info().enabledPlugins;
    if (!plugins)
        return trace.undecided(
            {Phrase("text-track-plugin", "FText has a track if the project enables the plugin MovieSceneTextTrack, and "
                                         "no .uproject says whether it does. Look in Edit > Plugins.")},
            property.location());
    const bool isRead = version <= kLastKnownToNeedTextPlugin;
    if (std::ranges::any_of(*plugins, [](Text name) { return equalsIgnoringCase(name, "MovieSceneTextTrack"); }))
        return trace.pass({Phrase("text-track-plugin",
                                  "FText has a track, since the project enables the plugin MovieSceneTextTrack."),
                           isRead ? Evidence::Source : Evidence::Inferred},
                          property.location());
    if (!isRead)
        return std::nullopt;
    return trace.fail(
        {Phrase("text-track-plugin", "FText has a track only with the plugin MovieSceneTextTrack, which the project "
                                     "does not enable. Tick it in Edit > Plugins, and restart the editor.")},
        property.location());
}

Verdict followHistory(const TrackHistory& history, const Property& property, EngineVersion version, const Trace& trace)
{
    const bool inferred = version > history.inferredAfter && version < history.inferredBefore;
    const Evidence evidence =
        inferred || version > kNewestEngine || version < kOldestEngine ? Evidence::Inferred : Evidence::Source;
    if (version >= history.firstWith)
        return trace.pass({property.type.container == Container::Array
                               ? Phrase("has-track", "The elements of %1 have a built-in track.")
                               : Phrase("has-track", "%1 has a built-in track."),
                           evidence},
                          property.location(), property.decl->bitWidth.empty() ? property.typeName : Text("bool"));
    if (!trace)
        return version <= history.lastWithout ? Verdict::No : Verdict::Unknown;
    if (version <= history.lastWithout)
        return trace.fail({Phrase("no-track-yet", "%1 has no built-in track in UE %2. It has one by %3."), evidence},
                          property.location(), property.typeName, version.toString(), history.firstWith.toString());
    return trace.undecided(
        {Phrase("track-release-unknown", "%1 has no track in UE %2 and has one in %3; the release that added it is not "
                                         "known. Look in the + Track menu of %4."),
         Evidence::Unknown},
        property.location(), property.typeName, history.lastWithout.toString(), history.firstWith.toString(),
        version.toString());
}

Verdict judgeOtherStruct(const Property& property, EngineVersion version, const Trace& trace)
{
    const Type& type = *property.type.value.target;
    const Type* base = type.parent;
    while (base && !structHistory(base->name()))
        base = base->parent;
    if (!base)
        return trace.fail({Phrase("no-struct-track", "%1 has no built-in track, so Interp on the struct itself "
                                                     "achieves nothing. Each member is judged by itself.")},
                          property.location(), type.name());
    if (version <= kLastMatchingStructsByName)
        return trace.fail(
            {Phrase("derived-struct", "%1 derives from %2, but a track needs the exact struct. Declare it as %2."),
             version.majorNumber < 5 ? Evidence::Source : Evidence::Inferred},
            property.location(), type.name(), base->name());
    return trace.undecided({Phrase("derived-struct", "%1 derives from %2. After UE 5.6 it is not known whether that is "
                                                     "enough for a track; declaring it as %2 settles it."),
                            Evidence::Unknown},
                           property.location(), type.name(), base->name());
}

} // namespace

Verdict hasTrack(const Overlay& overlay, const Property& property, const Trace& trace)
{
    const EngineVersion version = overlay.version();
    const ValueType& value = property.type.value;
    if (property.type.container == Container::Map || property.type.container == Container::Set)
        return trace.fail(
            {Phrase("no-container-track", "Sequencer never animates a TMap or a TSet, or anything inside one.")},
            property.location());
    if (property.type.container == Container::Optional)
        return trace.fail({Phrase("no-track", "%1 has no built-in track."), Evidence::Inferred}, property.location(),
                          property.typeName);
    if (const auto byPlugin =
            value.kind == ValueKind::LocalisedText ? followTextPlugin(overlay, property, trace) : std::nullopt)
        return *byPlugin;
    if (const TrackHistory* history = historyOf(value))
        return followHistory(*history, property, version, trace);
    if (value.kind == ValueKind::Struct && value.target)
        return judgeOtherStruct(property, version, trace);
    if (value.kind == ValueKind::Struct || value.kind == ValueKind::Unresolved)
        return undecidedType(trace, property);
    return trace.fail({Phrase("no-track", "%1 has no built-in track.")}, property.location(), property.typeName);
}

} // namespace propscope
