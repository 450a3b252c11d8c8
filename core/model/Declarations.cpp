#include "core/model/Declarations.h"

namespace propscope {
namespace {

const Entry* findEntry(std::span<const Entry> entries, Text key)
{
    for (const Entry& entry : entries) {
        if (equalsIgnoringCase(entry.key, key))
            return &entry;
    }
    return nullptr;
}

} // namespace

const Entry* Markup::specifier(Text key) const
{
    return findEntry(specifiers, key);
}

const Entry* Markup::meta(Text key) const
{
    return findEntry(metadata, key);
}

const Entry* Markup::specifierOrMeta(Text key) const
{
    const Entry* found = specifier(key);
    return found ? found : meta(key);
}

bool isNotableMethod(Text name)
{
    static constexpr Text overrides[] = {"Serialize",
                                         "PostDuplicate",
                                         "PostEditImport",
                                         "PostLoad",
                                         "ExportTextItem",
                                         "ImportTextItem",
                                         "AllowsDynamicBinding",
                                         "GetLifetimeReplicatedProps",
                                         "AddReferencedObjects",
                                         "GetComponentInstanceData",
                                         "SynchronizeProperties",
                                         "OverrideConfigSection",
                                         "OverridePerObjectConfigSection"};
    return equalsIgnoringCase(name.substr(0, 3), "Set") || std::ranges::find(overrides, name) != std::end(overrides);
}

Text typeKindId(TypeKind kind)
{
    switch (kind) {
    case TypeKind::Class: return "class";
    case TypeKind::Struct: return "struct";
    case TypeKind::Interface: return "interface";
    case TypeKind::Enum: return "enum";
    case TypeKind::Delegate: return "delegate";
    case TypeKind::MulticastDelegate: return "multicast";
    }
    return {};
}

} // namespace propscope
