#pragma once

#include "core/model/Redirects.h"
#include "core/model/Subject.h"

namespace propscope {

/// A property, function or type with the name that it is to have.
struct Renaming {
    /// The declaring type, or the renamed one.
    const Type* type = nullptr;
    const Property* property = nullptr;
    const FunctionDecl* function = nullptr;
    std::string subject;
    RedirectKind kind = RedirectKind::Property;
    /// As the engine has them.
    ObjectName oldName;
    ObjectName newName;

    bool isOfType() const { return !property && !function; }
    /// Not so if only the letter case, the prefix letter or _DEPRECATED differs.
    bool changesEngineName() const { return !equalsIgnoringCase(oldName.name, newName.name); }
};

/// The error says why that name cannot be given.
std::expected<Renaming, Message> renamingOf(const Project& project, const Selection& selection, Text newName);

/// Where the redirects of that type's project or plugin belong.
std::string redirectFileOf(const Project& project, const Type& type);

} // namespace propscope
