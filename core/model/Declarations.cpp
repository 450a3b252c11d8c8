#include "core/model/Declarations.h"

namespace propscope {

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
