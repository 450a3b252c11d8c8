#pragma once

#include "core/model/Declarations.h"
#include "core/model/Diagnostic.h"

namespace propscope::textdump {

inline constexpr Text kFlagsLabel = "PropertyFlags:";

enum class BlockKind : std::uint8_t { Class, Struct, Enum, Function, Delegate };

/// A property as the dump lists it. Any of the text may be missing.
struct ListedProperty {
    Text name;
    Text type;
    /// "IntProperty".
    Text fieldClass;
    /// The object path of the type or function that declares it.
    Text ownerPath;
    /// The `(Key = Value, ...)` line.
    Text metadata;
    PropertyFlags flags;
    Line line;
    bool flagsAreNumber = false;
    bool hasSetter = false;
    bool ownerIsStruct = false;
};

/// A `[class ...]`, `[struct ...]`, `[enum ...]` or `[func ...]` line, with what follows it.
struct Block {
    BlockKind kind = BlockKind::Class;
    /// The object path, or the bare name where the dump has none.
    Text path;
    Text metadata;
    /// "Lamp:Actor:Object".
    Text hierarchy;
    /// The class's, struct's or function's flags by name, or the enum's form.
    Text flags;
    std::vector<Text> enumerators;
    Line line;
    bool closed = false;
};

/// The lines of a text dump that matter, as views of its text.
struct Listing {
    std::vector<Block> blocks;
    std::vector<ListedProperty> properties;
    std::vector<Diagnostic> diagnostics;
};

bool isBlockHeading(Text line);
Listing readListing(Text text);

} // namespace propscope::textdump
