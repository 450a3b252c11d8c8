#include "core/uses/rename/Renaming.h"

#include "core/link/Overlay.h"
#include "core/model/EngineNames.h"
#include "core/rules/config/ConfigClass.h"
#include "core/uses/StoredMember.h"

namespace propscope {
namespace {

/// The engine's limit for a name.
constexpr std::size_t kLongestName = 1023;

bool isValidName(Text name, const Type& type)
{
    const auto isAllowed = [&type](char c) {
        return isNameCharacter(c) || (type.isBlueprint() && Text(" ?-").contains(c));
    };
    return !name.empty() && name.size() <= kLongestName && std::ranges::all_of(name, isAllowed) &&
           (type.isBlueprint() || !isDigit(name.front()));
}

/// The type, an ancestor or a descendant, if that has another member of the name.
const Type* typeWithMemberNamed(const Project& project, const Renaming& renaming)
{
    const Text name = renaming.newName.name;
    for (const Type& type : project.projectTypes()) {
        if (!derivesFrom(type, *renaming.type))
            continue;
        if (const Property* other = type.findProperty(name); other && other != renaming.property)
            return other->owner;
        const FunctionLookup other = Overlay(project).findFunction(type, name);
        if (other.function && other.function != renaming.function)
            return other.type;
    }
    return nullptr;
}

std::expected<Renaming, Message> typeRenaming(const Project& project, const Type& type, Text newName)
{
    TypeDecl decl = *type.decl;
    decl.name = newName;
    Type renamed = type;
    renamed.declare(decl, *type.file);
    const bool hasPrefix = !type.isBlueprint() && type.kind() != TypeKind::Enum;
    if (hasPrefix && (newName.size() < 2 || newName.front() != type.name().front()))
        return std::unexpected(Message(Phrase("rename-prefix", "The new name needs the prefix letter too, as in %1%2."),
                                       type.name().substr(0, 1), newName));
    Renaming renaming{.type = &type,
                      .subject = std::string(type.name()),
                      .kind = redirectKindOf(type),
                      .oldName = {packageOf(type), {}, engineName(type)},
                      .newName = {packageOf(type), {}, engineName(renamed)}};
    if (type.isBlueprint() && !renaming.newName.package.empty())
        renaming.newName.package.replace(renaming.newName.package.rfind('/') + 1, std::string::npos, newName);
    const auto others = typesWithEngineName(project, renaming.newName.name);
    if (renaming.changesEngineName() && !others.empty())
        return std::unexpected(
            Message(Phrase("rename-taken", "The engine already knows %1 by that name."), others.front()->name()));
    return renaming;
}

} // namespace

std::string redirectFileOf(const Project& project, const Type& type)
{
    const SourceFile& file = *type.file;
    const std::size_t end = std::min(concat("/", file.path).find("/Source/"), concat("/", file.path).find("/Content/"));
    if (file.plugin.empty() || end == std::string::npos)
        return defaultIniPath(project, type, "Engine");
    return concat(Text(file.path).substr(0, end), "Config/Default", file.plugin, ".ini");
}

std::expected<Renaming, Message> renamingOf(const Project& project, const Selection& selection, Text newName)
{
    const Property* property = selection.property ? &selection.property->leaf() : nullptr;
    const Type& type = property ? *property->owner : selection.function ? *selection.functionOwner : *selection.type;
    const Text member = property ? property->name() : selection.function ? selection.function->name : Text();
    const std::string subject = concat(type.name(), member.empty() ? "" : "::", member);
    if (type.isStock)
        return std::unexpected(
            Message(Phrase("rename-engine", "%1 belongs to the engine, so it cannot be renamed."), subject));
    if (!isValidName(newName, type))
        return std::unexpected(Message(Phrase("rename-invalid", "\"%1\" is no valid name. Give the new name alone, in "
                                                                "letters, digits and underscores."),
                                       newName.substr(0, kLongestName)));
    if (newName == (member.empty() ? type.name() : member))
        return std::unexpected(Message(Phrase("rename-same", "%1 has that name already."), subject));
    if (member.empty())
        return typeRenaming(project, type, newName);

    constexpr Text deprecated = "_DEPRECATED";
    if (property && newName.ends_with(deprecated))
        newName.remove_suffix(deprecated.size());
    Renaming renaming{&type,
                      property,
                      selection.function,
                      subject,
                      property ? RedirectKind::Property : RedirectKind::Function,
                      ObjectName::ofMember(type, property ? property->reflectedName() : member),
                      ObjectName::ofMember(type, newName)};
    if (const Type* owner = typeWithMemberNamed(project, renaming))
        return std::unexpected(
            Message(Phrase("rename-taken", "%1 already has a member called %2."), owner->name(), newName));
    return renaming;
}

} // namespace propscope
