#include "core/diff/Renames.h"

#include "core/link/ini/RedirectLine.h"
#include "core/model/EngineNames.h"
#include "core/uses/rename/Renaming.h"

#include <utility>

namespace propscope::diff {
namespace {

ObjectName objectNameOf(const Type& type)
{
    return {packageOf(type), {}, engineName(type)};
}

/// What a rename leaves as it is: the kind, the engine class behind it and the members' names, or for an empty type
/// its file. The parent may have been renamed with it.
std::string likenessOf(const Type& type)
{
    const Type* root = &type;
    while (root->parent && root->parent->isFromProject())
        root = root->parent;
    std::vector<Text> parts{typeKindId(type.kind()), root->parentName()};
    for (const Property& member : type.properties)
        parts.push_back(member.name());
    for (const FunctionDecl& function : type.decl->functions)
        parts.push_back(function.name);
    parts.insert(parts.end(), type.decl->enumerators.begin(), type.decl->enumerators.end());
    return parts.size() > 2 ? joined(parts, " ") : concat(joined(parts, " "), "/", type.file->path);
}

bool isRenamable(const Type* type)
{
    return type && !type->isBlueprint() && type->kind() <= TypeKind::Enum;
}

/// Those of Blueprints' variables.
struct MemberGuids {
    explicit MemberGuids(const TypePair& types)
    {
        for (const Type* type : {types.before, types.after}) {
            for (const MemberGuid& member : type->decl->guids)
                guids.emplace(std::pair(type, member.name), member.guid);
        }
    }

    Guid operator()(const Property& member) const
    {
        const auto found = guids.find({member.owner, member.name()});
        return found == guids.end() ? Guid() : found->second;
    }

    std::map<std::pair<const Type*, Text>, Guid> guids;
};

/// The members that the other version lacks, by the member before them that it has.
std::map<std::string, std::vector<const Property*>> loneMembers(const Type& type, const Type& other)
{
    const MemberIndex index(ownMembers(other));
    std::map<std::string, std::vector<const Property*>> lone;
    std::string neighbour;
    for (const Property& member : type.properties) {
        if (index.counterpartOf(member))
            neighbour = lowered(member.reflectedName());
        else if (!other.parent || !other.parent->findProperty(member.name()))
            lone[neighbour].push_back(&member);
    }
    return lone;
}

bool looksRenamed(const Property& before, const Property& after, const MemberGuids& guidOf)
{
    return sameValueType(before, after) && before.flags == after.flags &&
           (guidOf(before).isNull() || guidOf(after).isNull());
}

Change renameChange(const Type& type, std::string subject, Rename rename, const Project& after)
{
    Change change{.kind = rename.isRedirected ? ChangeKind::Changed : ChangeKind::Lost,
                  .subject = std::move(subject),
                  .file = type.file->path,
                  .line = type.decl->line};
    rename.line = redirectLineText(rename.kind, rename.oldName, rename.newName);
    rename.redirectFile = redirectFileOf(after, type);
    change.causes.emplace_back(rename.isRedirected ? Phrase("rename-redirected", "what assets store follows it")
                                                   : Phrase("rename-unredirected", "no redirect leads assets there"));
    change.rename = std::move(rename);
    return change;
}

bool isRedirectedType(const TypePair& types, const Project& after)
{
    const ObjectName now = after.redirects().apply(redirectKindOf(*types.after), objectNameOf(*types.before)).name;
    return equalsIgnoringCase(now.name, engineName(*types.after)) &&
           (packageOf(*types.after).empty() || equalsIgnoringCase(now.package, packageOf(*types.after)));
}

Change typeRenameChange(const TypePair& types, const Project& after)
{
    const auto& [old, now] = types;
    Change change = renameChange(
        *now, std::string(now->name()),
        {redirectKindOf(*now), objectNameOf(*old), objectNameOf(*now), isRedirectedType(types, after)}, after);
    if (equalsIgnoringCase(engineName(*old), engineName(*now)))
        change.message = {Phrase("moved", "%1 moved from the module %2 to %3"), now->name(), old->module(),
                          now->module()};
    else
        change.message = {change.rename->isRedirected ? Phrase("renamed", "%1 was renamed to %2")
                                                      : Phrase("renamed", "%1 seems to have been renamed to %2"),
                          old->name(), now->name()};
    return change;
}

Change moduleRenameChange(const std::vector<TypePair>& moved, const Project& after)
{
    const auto& [old, now] = moved.front();
    const bool isRedirected =
        std::ranges::all_of(moved, [&after](const TypePair& types) { return isRedirectedType(types, after); });
    Change change =
        renameChange(*now, {}, {RedirectKind::Package, {packageOf(*old)}, {packageOf(*now)}, isRedirected}, after);
    change.message = {Phrase("renamed", "The module %1 was renamed to %2"), old->module(), now->module()};
    return change;
}

} // namespace

RenamedTypes pairRenamedTypes(std::vector<TypePair>& pairs, const Project& after)
{
    RenamedTypes renamed;
    const auto join = [&renamed](TypePair& removed, TypePair& added) {
        added.before = std::exchange(removed.before, nullptr);
        renamed.emplace(added.before, added.after);
    };
    std::map<std::string, TypePair*> addedByName;
    for (TypePair& types : pairs) {
        if (!types.before && isRenamable(types.after))
            addedByName.emplace(lowered(engineName(*types.after)), &types);
    }
    for (TypePair& types : pairs) {
        if (types.after || !isRenamable(types.before))
            continue;
        const auto redirected = after.redirects().apply(redirectKindOf(*types.before), objectNameOf(*types.before));
        const auto added = addedByName.find(lowered(redirected.name.name));
        if (added != addedByName.end() && !added->second->before &&
            added->second->after->kind() == types.before->kind())
            join(types, *added->second);
    }

    std::map<std::string, Both<std::vector<TypePair*>>> alike;
    for (TypePair& types : pairs) {
        if (!types.after && isRenamable(types.before))
            alike[likenessOf(*types.before)].before.push_back(&types);
        else if (!types.before && isRenamable(types.after))
            alike[likenessOf(*types.after)].after.push_back(&types);
    }
    for (const auto& [likeness, sides] : alike) {
        if (sides.before.size() == 1 && sides.after.size() == 1)
            join(*sides.before.front(), *sides.after.front());
    }
    std::erase(pairs, TypePair{});
    return renamed;
}

std::vector<RenamedMember> renamedMembers(const TypePair& types, const Project& after)
{
    auto removed = loneMembers(*types.before, *types.after);
    if (removed.empty())
        return {};
    const MemberGuids guidOf(types);
    auto added = loneMembers(*types.after, *types.before);
    std::map<std::string, const Property**> addedByNameOrGuid;
    for (auto& [neighbour, members] : added) {
        for (const Property*& member : members) {
            addedByNameOrGuid.emplace(lowered(member->reflectedName()), &member);
            if (!guidOf(*member).isNull())
                addedByNameOrGuid.emplace(guidOf(*member).toString(), &member);
        }
    }
    std::vector<RenamedMember> renamed;
    for (auto& [neighbour, members] : removed) {
        for (const Property*& member : members) {
            const auto redirected =
                after.redirects().member(RedirectKind::Property, *types.after, member->reflectedName());
            auto found = addedByNameOrGuid.find(guidOf(*member).toString());
            const bool keepsGuid = found != addedByNameOrGuid.end();
            if (!keepsGuid)
                found = addedByNameOrGuid.find(lowered(redirected.name.name));
            if (found != addedByNameOrGuid.end() && *found->second)
                renamed.push_back({std::exchange(member, nullptr), std::exchange(*found->second, nullptr), keepsGuid});
        }
    }
    for (auto& [neighbour, gone] : removed) {
        std::vector<const Property*>& fresh = added[neighbour];
        std::erase(gone, nullptr);
        std::erase(fresh, nullptr);
        for (std::size_t at = 0;
             at < std::min(gone.size(), fresh.size()) && looksRenamed(*gone[at], *fresh[at], guidOf); ++at)
            renamed.push_back({gone[at], fresh[at]});
    }
    return renamed;
}

Change memberRenameChange(const RenamedMember& member, const Project& after)
{
    const auto& [old, now, keepsGuid] = member;
    const Type& type = *now->owner;
    const bool isRedirected =
        keepsGuid ||
        equalsIgnoringCase(after.redirects().member(RedirectKind::Property, type, old->reflectedName()).name.name,
                           now->reflectedName());
    Change change = renameChange(type, concat(type.name(), "::", now->name()),
                                 {RedirectKind::Property, ObjectName::ofMember(type, old->reflectedName()),
                                  ObjectName::ofMember(type, now->reflectedName()), isRedirected},
                                 after);
    change.line = now->decl->line;
    change.message = {isRedirected ? Phrase("renamed", "%1 was renamed to %2")
                                   : Phrase("renamed", "%1 seems to have been renamed to %2"),
                      concat(old->owner->name(), "::", old->name()), now->name()};
    return change;
}

std::vector<Change> typeRenameChanges(const std::vector<TypePair>& pairs, const Project& after)
{
    std::set<std::string> modules;
    for (const Type& type : after.projectTypes())
        modules.insert(lowered(type.module()));
    std::vector<Change> changes;
    std::map<Text, std::vector<TypePair>> leftGoneModule;
    for (const TypePair& types : pairs) {
        if (!isRenamable(types.before) || !isRenamable(types.after))
            continue;
        const Both<Text> module{types.before->module(), types.after->module()};
        const bool moved =
            !module.before.empty() && !module.after.empty() && !equalsIgnoringCase(module.before, module.after);
        if (!equalsIgnoringCase(engineName(*types.before), engineName(*types.after)) ||
            (moved && modules.contains(lowered(module.before))))
            changes.push_back(typeRenameChange(types, after));
        else if (moved)
            leftGoneModule[module.before].push_back(types);
    }
    for (const auto& [module, moved] : leftGoneModule) {
        const auto wentElsewhere = [first = moved.front().after](const TypePair& types) {
            return types.after->module() != first->module();
        };
        if (std::ranges::none_of(moved, wentElsewhere)) {
            changes.push_back(moduleRenameChange(moved, after));
            continue;
        }
        for (const TypePair& types : moved)
            changes.push_back(typeRenameChange(types, after));
    }
    return changes;
}

} // namespace propscope::diff
