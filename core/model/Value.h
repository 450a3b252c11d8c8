#pragma once

#include "core/base/Text.h"

#include <array>
#include <compare>
#include <cstdint>
#include <span>

namespace propscope {

struct Guid {
    std::array<std::uint32_t, 4> parts{};

    bool isNull() const { return *this == Guid(); }
    /// 32 hexadecimal digits, as the engine prints them.
    std::string toString() const;
    /// Null unless the text is 32 hexadecimal digits.
    static Guid parse(Text digits);
    auto operator<=>(const Guid&) const = default;
};

/// Each comment says what a value of that form has as its `text` and its items.
enum class ValueForm : std::uint8_t {
    /// The size in bytes.
    Undecoded,
    /// "true" or "false".
    Bool,
    /// The shortest text that reads back as the same number.
    Number,
    /// A name, a string, or a text's source string.
    String,
    /// As stored: `EMode::Fast`, `Fast` or `NewEnumerator3`.
    Enumerator,
    /// An object's path, or "None". An object of the same package has no package in its path.
    Reference,
    /// The members that differ from the archetype's, each with its name.
    Struct,
    /// The elements of an array or set.
    List,
    /// Entries.
    Map,
    /// A key and its value.
    Entry,
    /// In a set or map: the one key that the archetype has and this object has not.
    Removed,
};

/// What an asset stores for a property, or a part of that. Its views point into the pool of the file's contents.
struct Value {
    /// The property or struct member, spelled as stored. Empty inside a container.
    Text name;
    /// The name of the struct or enum where the file gives one; else the property's class, such as "FloatProperty".
    Text type;
    Text text;
    const Value* firstItem = nullptr;
    std::uint32_t itemCount = 0;
    /// The element of a static array.
    std::int32_t index = 0;
    /// That of a Blueprint variable, which outlasts a rename.
    Guid guid;
    ValueForm form = ValueForm::Undecoded;

    std::span<const Value> items() const;
    /// A struct's member. Null if it is not stored.
    const Value* member(Text memberName) const;
    bool isTrue() const { return form == ValueForm::Bool && text == "true"; }
    /// On one line, much as the editor copies it: `3.5`, `"Hello"`, `(X=1, Y=2)`, `[1, 2]`. What would make it longer
    /// than about `limit` bytes is replaced by an ellipsis.
    std::string toString(std::size_t limit = 200) const;
};

/// The first of that name, whatever its letter case.
const Value* valueNamed(std::span<const Value> values, Text name);

/// What a Blueprint stores for its class defaults or for one of its components.
struct ObjectDefaults {
    /// Empty for the class defaults. A Blueprint's component goes by its variable, a native one by its object's name.
    Text component;
    /// The object's class, as a name or path that Project::findType takes.
    Text type;
    std::span<const Value> values;
};

} // namespace propscope
