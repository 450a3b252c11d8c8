#pragma once

#include "core/base/Text.h"

#include <cstdint>

namespace propscope {

struct Type;

enum class ValueKind : std::uint8_t {
    /// A name that no known type has.
    Unresolved,
    Bool,
    Int8,
    Int16,
    Int32,
    Int64,
    UInt8,
    UInt16,
    UInt32,
    UInt64,
    Float,
    Double,
    String,
    /// FUtf8String and FAnsiString.
    NarrowString,
    Name,
    LocalisedText,
    Enum,
    Struct,
    Object,
    /// TSubclassOf, TSoftClassPtr or a pointer to UClass.
    Class,
    Interface,
    Delegate,
    MulticastDelegate,
    FieldPath,
    /// A template that is no property type, or a container inside another.
    Unsupported,
};

enum class Wrapper : std::uint8_t {
    None,
    RawPointer,
    ObjectPtr,
    NonNullPtr,
    WeakPtr,
    AutoWeakPtr,
    SoftPtr,
    LazyPtr,
    SubclassOf,
    ScriptInterface,
    EnumAsByte,
};

struct ValueType {
    /// The innermost name: `UTexture` of `TObjectPtr<UTexture>`. May be an object path.
    Text name;
    /// What that name resolved to; null for built-in kinds and for names that were not found.
    const Type* target = nullptr;
    ValueKind kind = ValueKind::Unresolved;
    Wrapper wrapper = Wrapper::None;

    bool isHardObject() const
    {
        return kind == ValueKind::Object &&
               (wrapper == Wrapper::RawPointer || wrapper == Wrapper::ObjectPtr || wrapper == Wrapper::NonNullPtr);
    }
};

enum class Container : std::uint8_t { None, Array, Set, Map, Optional };

struct PropertyType {
    /// The value itself, a container's element or a map's value.
    ValueType value;
    /// A map's key. A TOptional may hold another container; these two then describe that one's contents.
    ValueType key;
    Container container = Container::None;

    bool hasKey() const { return !key.name.empty(); }
};

/// Takes a TypeSpelling apart without resolving names, so every `target` is null. The names are views of `spelling`.
PropertyType parsePropertyType(Text spelling);
/// Like takeUntil for a comma, but passes over those inside angle brackets.
Text takeTemplateArgument(Text& arguments);

} // namespace propscope
