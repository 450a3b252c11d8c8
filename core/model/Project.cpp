#include "core/model/Project.h"

#include "core/model/FactIndex.h"
#include "core/model/IniIndex.h"
#include "core/model/MemberTable.h"
#include "core/model/Redirects.h"
#include "core/model/TypeIndex.h"
#include "core/model/TypeResolution.h"
#include "core/model/stock/StockTypes.h"

#include <atomic>
#include <forward_list>
#include <mutex>

namespace propscope {
namespace {

const Property* memberNamed(const Type& type, Text name, bool exactly)
{
    const auto matches = [&](const Property& member) {
        return exactly ? member.name() == name
                       : equalsIgnoringCase(member.name(), name) || equalsIgnoringCase(member.reflectedName(), name);
    };
    if (type.table) {
        const auto members = type.table->members(name);
        const auto found = std::ranges::find_if(members, [&](const Property* member) { return matches(*member); });
        return found == members.end() ? nullptr : *found;
    }
    for (const auto members : {type.properties, type.plainMembers}) {
        if (const auto found = std::ranges::find_if(members, matches); found != members.end())
            return &*found;
    }
    return nullptr;
}

const Property* inheritedMemberNamed(const Type* type, Text name, bool exactly)
{
    for (; type; type = type->parent) {
        if (const Property* found = memberNamed(*type, name, exactly))
            return found;
    }
    return nullptr;
}

} // namespace

Text Type::parentName() const
{
    if (parent)
        return parent->name();
    return kind() == TypeKind::Enum ? Text() : shortNameOf(decl->parent);
}

const Type* Type::brokenAncestor() const
{
    const Type* root = this;
    while (root->parent)
        root = root->parent;
    return root->parentMissing ? root : nullptr;
}

const Property* memberSpelled(const Type* type, Text name)
{
    return inheritedMemberNamed(type, name, true);
}

const Property* Type::findProperty(Text property) const
{
    const Property* exact = memberSpelled(this, property);
    return exact ? exact : inheritedMemberNamed(this, property, false);
}

const FunctionDecl* Type::ownFunction(Text function) const
{
    if (table)
        return table->function(function);
    const auto found = std::ranges::find_if(
        decl->functions, [function](const FunctionDecl& each) { return equalsIgnoringCase(each.name, function); });
    return found == decl->functions.end() ? nullptr : &*found;
}

bool Type::declaresMethod(Text method) const
{
    const FunctionDecl* found = ownPlainMethod(*this, method);
    return found && found->name == method;
}

/// Rules ask for their index once a property, on every thread, so finding one takes no lock.
struct Project::Derived {
    struct Entry {
        const std::type_info* type;
        std::shared_ptr<const void> index;
        const Entry* previous;
    };

    std::atomic<const Entry*> latest = nullptr;
    std::forward_list<Entry> entries;
    /// One index may be made from another.
    std::recursive_mutex making;

    const void* find(const std::type_info& type) const
    {
        const Entry* entry = latest;
        while (entry && entry->type != &type)
            entry = entry->previous;
        return entry ? entry->index.get() : nullptr;
    }
};

const void* Project::derivedIndex(Derived& store, const std::type_info& type,
                                  std::shared_ptr<const void> (*make)(const Project&)) const
{
    if (const void* index = store.find(type))
        return index;
    const std::scoped_lock lock(store.making);
    if (!store.find(type)) {
        std::shared_ptr<const void> index = make(*this);
        store.latest = &store.entries.emplace_front(Derived::Entry{&type, std::move(index), store.latest});
    }
    return store.find(type);
}

Project::Project() : m_derived(std::make_unique<Derived>()), m_derivedFromTypes(std::make_shared<Derived>()) {}

Project::~Project()
{
    m_spareProperties.give(std::move(m_properties));
}

const StockTypes& Project::stockTypes() const
{
    return StockTypes::of(version());
}

std::vector<const Type*> Project::builtInTypes() const
{
    std::vector<const Type*> visible;
    for (const Type& type : stockTypes().all()) {
        if (engineTypes().empty() || !m_index->hidesBuiltIn(type.name()))
            visible.push_back(&type);
    }
    return visible;
}

std::size_t Project::indexOfBuiltIn(const Type& type) const
{
    return m_types.size() + stockTypes().positionOf(type);
}

std::size_t Project::indexCount() const
{
    return m_types.size() + stockTypes().names().size();
}

const Type& Project::typeAt(std::size_t index) const
{
    return index < m_types.size() ? m_types[index] : stockTypes().at(index - m_types.size());
}

bool Project::hasSameTypesAs(const Project& other) const
{
    return m_index->sharesNamesWith(*other.m_index);
}

const Type* Project::findType(Text name, const SourceFile* from) const
{
    return m_index->find(name, from);
}

std::vector<const Type*> Project::typesNamed(Text name) const
{
    return m_index->allNamed(name);
}

PropertyType Project::resolve(TypeSpelling spelling, const SourceFile* from) const
{
    return resolvePropertyType(spelling,
                               [&](Text name, ValueKind expected) { return m_index->find(name, from, expected); });
}

std::span<const Property* const> Project::holdersOf(const Type& type) const
{
    return m_index->holdersOf(type);
}

std::span<const Property* const> Project::referencesTo(const Type& type) const
{
    return m_index->referencesTo(type);
}

bool Project::knows(const FactKind& kind) const
{
    return m_facts->knows(kind);
}

std::span<const LocatedFact> Project::factsOf(const FactKind& kind, std::optional<Text> scope) const
{
    return m_facts->find(kind, scope);
}

} // namespace propscope
