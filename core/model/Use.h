#pragma once

#include "core/base/Pool.h"
#include "core/model/Diagnostic.h"
#include "core/model/Graph.h"

namespace propscope {

enum class UseKind : std::uint8_t { Value, Get, Set, Call, Bind, Pin, Binding, Track, Config, Code };
inline constexpr std::size_t kUseKindCount = 10;

/// As in JSON: "value", "get" and so on.
Text useKindId(UseKind kind);
Phrase useKindTitle(UseKind kind);

/// What an object that stores values is to the user.
enum class Holder : std::uint8_t {
    ClassDefaults,
    /// A native component or another subobject of the class defaults.
    DefaultSubobject,
    ComponentTemplate,
    /// A Blueprint's changes to a component that it inherits from another Blueprint.
    ComponentOverride,
    Widget,
    /// A data asset, or any other object at the top of its package.
    Asset,
    TableRow,
    PlacedActor,
    /// A component or another subobject of a placed actor.
    PlacedSubobject,
    /// Any other object inside an asset.
    Subobject,
};

Text holderId(Holder holder);
Phrase holderTitle(Holder holder);

/// An export or a table row. Types here and below are names or paths that Project::findType takes.
struct StoredObject {
    /// The export's name. For a row, the table's.
    Text name;
    /// What the editor calls it: an actor's label, a component's variable, a row's name, else its name.
    Text label;
    Text type;
    /// For a component or widget, the Blueprint or the placed actor's class that it is part of.
    Text hostType;
    /// The label of the placed actor that it is part of.
    Text hostLabel;
    /// The package of the map, for an actor that is saved in a file of its own.
    Text map;
    std::span<const Value> values;
    Holder holder = Holder::Subobject;
};

/// Whether the object that a track animates was found.
enum class TrackTarget : std::uint8_t {
    /// `type` is that of the object itself.
    Found,
    /// `type` is what the sequence recorded, which goes stale.
    Recorded,
    /// The widget is no longer in its Blueprint.
    Gone,
};

struct Track {
    /// The sequence or widget animation.
    Text sequence;
    /// For a widget animation, the Blueprint that has it.
    Text blueprint;
    /// The bound actor, component or widget, as the editor shows it.
    Text binding;
    /// The name by which a widget animation looks for it, which may be another.
    Text widget;
    Text type;
    /// Such as "MovieSceneFloatTrack".
    Text trackClass;
    /// Members joined by dots.
    Text path;
    /// For an actor of a map: `/Game/Map.Map:PersistentLevel.Name`.
    Text actorPath;
    TrackTarget target = TrackTarget::Recorded;
};

/// One place that names a member, as its file spells it.
struct Use {
    UseKind kind = UseKind::Value;
    /// The name may as well be something else, such as a local variable or a parameter.
    bool countsOnlyIfFound = false;
    Line line;
    /// The type to search upwards from. Empty if the file does not say.
    Text owner;
    /// In C++: the members, joined by dots, that lead from `owner` to the object that has `member`.
    Text receiver;
    /// A track or binding may name a path, with dots.
    Text member;
    Guid guid;
    /// The export, graph, widget, sequence, section or function.
    Text place;
    /// A stored value, an .ini line's value, or the literal on a pin.
    const Value* value = nullptr;
    /// Whichever of these holds the use. A node comes with its graph.
    const StoredObject* object = nullptr;
    const Graph* graph = nullptr;
    const GraphNode* node = nullptr;
    const Track* track = nullptr;
};

/// All that one file uses. Every view and pointer in it points into `pool`.
struct FileUses {
    Pool pool;
    std::span<const StoredObject> objects;
    std::span<const Graph> graphs;
    std::span<const Track> tracks;
    std::vector<Use> uses;
    /// Any of these means that uses may be missing.
    std::vector<Diagnostic> diagnostics;
};

} // namespace propscope
