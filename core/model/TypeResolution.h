#pragma once

#include "core/model/Project.h"

namespace propscope {

constexpr ValueKind kindByValue(TypeKind kind)
{
    switch (kind) {
    case TypeKind::Struct: return ValueKind::Struct;
    case TypeKind::Enum: return ValueKind::Enum;
    case TypeKind::Delegate: return ValueKind::Delegate;
    case TypeKind::MulticastDelegate: return ValueKind::MulticastDelegate;
    case TypeKind::Class:
    case TypeKind::Interface: break;
    }
    return ValueKind::Unsupported;
}

template <typename Find>
void resolveValueType(ValueType& value, const Find& find)
{
    switch (value.kind) {
    case ValueKind::Unresolved:
    case ValueKind::Struct:
    case ValueKind::Enum:
        value.target = find(value.name, value.kind);
        if (value.target)
            value.kind = kindByValue(value.target->kind());
        return;
    case ValueKind::Object:
        value.target = find(value.name, value.kind);
        if (value.target && value.isHardObject() && value.target->ancestorNamed("UClass"))
            value.kind = ValueKind::Class;
        return;
    case ValueKind::Class:
    case ValueKind::Interface: value.target = find(value.name, value.kind); return;
    case ValueKind::Unsupported:
        if (value.wrapper == Wrapper::RawPointer)
            value.target = find(value.name, ValueKind::Unresolved);
        return;
    default: return;
    }
}

/// `find(name, expectedKind)` gives the type of that name, or null.
template <typename Find>
PropertyType resolvePropertyType(TypeSpelling spelling, const Find& find)
{
    PropertyType type = parsePropertyType(spelling);
    resolveValueType(type.value, find);
    if (type.hasKey())
        resolveValueType(type.key, find);
    return type;
}

} // namespace propscope
