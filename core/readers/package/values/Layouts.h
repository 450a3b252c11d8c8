#pragma once

#include "core/base/Text.h"

#include <cstdint>
#include <span>

namespace propscope::asset {

/// How the value of a property class is saved.
enum class Layout : std::uint8_t {
    Unknown,
    Bool,
    Byte,
    Int8,
    Int16,
    Int32,
    Int64,
    UInt16,
    UInt32,
    UInt64,
    Float,
    Double,
    Name,
    Enum,
    String,
    NarrowString,
    LocalisedText,
    Object,
    SoftObject,
    Guid,
    Delegate,
    MulticastDelegate,
    FieldPath,
    Struct,
    Array,
    Set,
    Map,
    Optional,
};

Layout layoutOf(Text propertyClass);

/// A struct that is saved as its members' values, without tags.
struct NativeStruct {
    Text name;
    /// Of each member: a property class, a struct, or "Real" for a float that became a double in UE 5.
    Text memberType;
    /// Separated by spaces. One of another type is written `Name:Type`. Without any, the struct is that one value.
    Text members;
};

const NativeStruct* nativeStructNamed(Text name);
/// What to try, in this order, for a struct in a container that does not name it. The first stands for tags.
std::span<const Text> likelyStructs();

} // namespace propscope::asset
