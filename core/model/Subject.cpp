#include "core/model/Subject.h"

#include "core/model/stock/StockTypes.h"

namespace propscope {
namespace {

std::vector<Text> memberNamesOf(const Type& type, bool withFunctions)
{
    std::vector<Text> names;
    for (const Type* ancestor = &type; ancestor; ancestor = ancestor->parent) {
        for (const auto members : {ancestor->properties, ancestor->plainMembers}) {
            for (const Property& member : members)
                names.push_back(member.name());
        }
        for (const FunctionDecl& function : withFunctions ? ancestor->decl->functions : std::span<const FunctionDecl>())
            names.push_back(function.name);
    }
    return names;
}

Message noSuchMember(const Type& type, Text name, bool withFunctions)
{
    const std::vector<Text> near = nearMisses(name, memberNamesOf(type, withFunctions));
    if (!near.empty())
        return {Phrase("unknown-subject", "%1 has no member named %2. Did you mean %3?"), type.name(), name,
                joined(near, ", ")};
    if (const Type* broken = type.brokenAncestor())
        return {Phrase("unknown-subject", "%1 has no known member named %2. It may come from %3, which was not found."),
                type.name(), name, broken->parentName()};
    return {Phrase("unknown-subject", "%1 has no member named %2."), type.name(), name};
}

std::expected<Selection, Message> selectType(const Project& project, Text name)
{
    std::vector<const Type*> types = project.typesNamed(name);
    if (types.empty() && name.ends_with("_C"))
        types = project.typesNamed(name.substr(0, name.size() - 2));
    if (const Type* byPath = types.empty() && name.starts_with('/') ? project.findType(name) : nullptr)
        types = {byPath};
    if (types.empty()) {
        const std::span<const Text> stockNames = project.stockTypes().names();
        std::vector<Text> names(stockNames.begin(), stockNames.end());
        for (const Type& type : project.types())
            names.push_back(type.name());
        const std::vector<Text> near = nearMisses(name, names);
        if (near.empty())
            return std::unexpected(Message(Phrase("unknown-subject", "There is no type named %1."), name));
        return std::unexpected(Message(Phrase("unknown-subject", "There is no type named %1. Did you mean %2?"), name,
                                       joined(near, ", ")));
    }
    Selection selection{.type = types.front()};
    if (const auto count = std::ranges::count_if(types, &Type::isFromProject); count > 1)
        selection.warning = {Phrase("ambiguous-subject", "%1 types are named %2; this is the one in %3."), count, name,
                             types.front()->file->path};
    return selection;
}

bool selectFunction(Selection& selection, Text name)
{
    for (const Type* owner = selection.type; owner; owner = owner->parent) {
        const auto found = std::ranges::find(owner->decl->functions, name, &FunctionDecl::name);
        if (found != owner->decl->functions.end()) {
            selection.function = &*found;
            selection.functionOwner = owner;
            return true;
        }
    }
    return false;
}

/// A Blueprint variable's name may itself hold a dot, so the whole rest is tried first.
std::expected<const Property*, Message> takeMember(const Type& holder, Text& path, bool withFunctions)
{
    if (const Property* whole = holder.findProperty(path)) {
        path = {};
        return whole;
    }
    Text index = takeUntil(path, '.');
    const Text name = takeUntil(index, '[');
    const Property* member = holder.findProperty(name);
    if (!member)
        return std::unexpected(noSuchMember(holder, name, withFunctions));
    if (!index.empty() && member->type.container == Container::None && member->decl->arraySize.empty())
        return std::unexpected(
            Message(Phrase("unknown-subject", "%1 takes no index: its type is %2."), name, member->typeName));
    return member;
}

const Type* structOf(const Property& property)
{
    return property.type.value.kind == ValueKind::Struct ? property.type.value.target : nullptr;
}

std::vector<const Type*> lineageOf(const Type& type)
{
    std::vector<const Type*> lineage;
    for (const Type* ancestor = &type; ancestor; ancestor = ancestor->parent)
        lineage.push_back(ancestor);
    return lineage;
}

std::vector<const Property*> allMembersOf(const std::vector<const Type*>& lineage)
{
    std::vector<const Property*> found;
    for (const Type* type : lineage) {
        for (const auto members : {type->properties, type->plainMembers}) {
            for (const Property& member : members)
                found.push_back(&member);
        }
    }
    return found;
}

} // namespace

const Type* componentOf(const Property& property)
{
    const ValueType& value = property.type.value;
    if (!value.isHardObject() || !value.target || !value.target->traits.has(TypeTrait::DefaultToInstanced))
        return nullptr;
    const bool isComponent = value.target->ancestorNamed("UActorComponent") || value.target->ancestorNamed("UVisual");
    return isComponent ? value.target : nullptr;
}

Subject Subject::child(const Property& member) const
{
    if (const Type* component = componentOf(leaf()))
        return {component, {&member}, std::make_shared<const Subject>(*this)};
    Subject deeper = *this;
    deeper.path.push_back(&member);
    return deeper;
}

std::string Subject::pathName() const
{
    std::string text;
    for (const Property* property : path)
        text.append(text.empty() ? "" : ".").append(property->name());
    return text;
}

std::string Subject::name() const
{
    return holder ? concat(holder->name(), ".", pathName()) : concat(object->name(), "::", pathName());
}

std::vector<const Property*> Subject::members() const
{
    const Type* held = structOf(leaf());
    const auto opensSameStruct = [held](const Property* outer) { return structOf(*outer) == held; };
    if (!held || held == object || std::any_of(path.begin(), path.end() - 1, opensSameStruct))
        return {};
    std::vector<const Type*> lineage = lineageOf(*held);
    std::ranges::reverse(lineage);
    return allMembersOf(lineage);
}

std::vector<const Property*> Subject::unfolded() const
{
    const Type* component = holder ? nullptr : componentOf(leaf());
    // A component's own properties go first, since every component inherits some eighty more.
    return component ? allMembersOf(lineageOf(*component)) : members();
}

bool Subject::unfolds() const
{
    return (!holder && componentOf(leaf())) || !members().empty();
}

std::expected<Selection, Message> findSubject(const Project& project, Text name)
{
    name = trimmed(name);
    const std::size_t scope = name.find("::");
    auto selection = selectType(project, name.substr(0, scope));
    if (!selection || scope == Text::npos)
        return selection;
    Text path = name.substr(scope + 2);
    const Property* exact = selection->type->findProperty(path);
    if ((!exact || exact->name() != path) && selectFunction(*selection, path))
        return selection;

    Subject subject{.object = selection->type};
    do {
        const Type* holder = subject.path.empty() ? subject.object : structOf(subject.leaf());
        if (!holder)
            holder = componentOf(subject.leaf());
        if (!holder)
            return std::unexpected(Message(
                Phrase("unknown-subject",
                       "%1 has no members to name: its type, %2, is not a struct or a component that was found."),
                subject.name(), subject.leaf().typeName));
        const auto member = takeMember(*holder, path, subject.path.empty());
        if (!member)
            return std::unexpected(member.error());
        subject = subject.path.empty() ? Subject{subject.object, {*member}} : subject.child(**member);
    } while (!path.empty());
    selection->property = std::move(subject);
    return selection;
}

} // namespace propscope
