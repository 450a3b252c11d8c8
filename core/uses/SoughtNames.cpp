#include "core/uses/SoughtNames.h"

#include "core/model/EngineNames.h"
#include "core/model/Redirects.h"
#include "core/uses/StoredMember.h"

namespace propscope {
namespace {

constexpr std::size_t kLowBitCount = 4096;

/// Tracks and bindings spell members in strings and dotted paths.
const NameHash kSpellingSigns[] = {hashOfName("ObjectBindings"), hashOfName("PropertyBindings")};

std::size_t lowBitsOf(NameHash hash)
{
    return std::to_underlying(hash) % kLowBitCount;
}

/// A name table holds `Lamp` for `Lamp_2`.
Text withoutNumber(Text name)
{
    const std::size_t last = name.find_last_not_of("0123456789");
    return last != Text::npos && last + 1 < name.size() && name[last] == '_' ? name.substr(0, last) : name;
}

} // namespace

void addCodeNames(const Type& type, std::unordered_set<Text>& names)
{
    for (const auto members : {type.properties, type.plainMembers}) {
        for (const Property& member : members)
            names.insert(member.name());
    }
    for (const FunctionDecl& function : type.decl->functions)
        names.insert(function.name);
}

SoughtNames::SoughtNames(const Project& project, const Selection& selection) : m_lowBits(kLowBitCount)
{
    for (const NameHash sign : kSpellingSigns)
        m_lowBits[lowBitsOf(sign)] = 1;
    // This node spells members in strings.
    add("K2Node_PropertyAccess");
    const Type& owner = selection.property   ? *selection.property->leaf().owner
                        : selection.function ? *selection.functionOwner
                                             : *selection.type;
    if (selection.property)
        m_inCode.insert(selection.property->leaf().name());
    else if (selection.function)
        m_inCode.insert(selection.function->name);
    else
        addCodeNames(owner, m_inCode);
    for (const Text name : m_inCode)
        addMember(project, owner, name);
    addOwner(project, owner);
    if (owner.format() != Format::Header)
        m_inCode.clear();
}

void SoughtNames::addMember(const Project& project, const Type& owner, Text name)
{
    const Property* property = owner.findProperty(name);
    const Text stored = property ? property->reflectedName() : name;
    add(stored);
    for (const Redirect& redirect : project.redirects().all()) {
        if (redirect.kind != RedirectKind::Property && redirect.kind != RedirectKind::Function)
            continue;
        m_takesAll |= redirect.match != Redirect::Match::Whole;
        if (equalsIgnoringCase(redirect.newName.name, stored))
            add(redirect.oldName.name);
    }
    // A native struct is stored without its members' names, and old packages keep pins' names as strings.
    if (owner.kind() == TypeKind::Struct || (property && property->flags.has(PropertyFlag::ExposeOnSpawn)))
        add(owner.kind() == TypeKind::Struct ? engineName(owner) : "K2Node_CallFunction");
    add("K2Node_GetClassDefaults");
}

void SoughtNames::addOwner(const Project& project, const Type& owner)
{
    if (owner.ancestorNamed("UAttributeSet"))
        add("GameplayAttribute");
    if (owner.kind() == TypeKind::Struct) {
        for (const Property* holder : project.holdersOf(owner))
            add(holder->reflectedName());
    }
    if (!owner.isBlueprint())
        return;
    // A Blueprint's member is found by its GUID under any name, in a package that names the class or a subclass.
    for (const Type& type : project.projectTypes()) {
        if (derivesFrom(type, owner))
            add(engineName(type));
    }
    for (const SourceFile& file : project.files()) {
        for (const Redirector& redirector : file.contents->asset.redirectors)
            add(redirector.name);
    }
}

void SoughtNames::add(Text name)
{
    for (const Text form : {name, withoutNumber(name)}) {
        const NameHash hash = hashOfName(form);
        if (!has(hash))
            m_hashes.insert(std::ranges::lower_bound(m_hashes, hash), hash);
        m_lowBits[lowBitsOf(hash)] = 1;
    }
}

bool SoughtNames::has(NameHash hash) const
{
    return std::ranges::binary_search(m_hashes, hash);
}

AssetParts SoughtNames::partsToRead(std::span<const NameHash> names) const
{
    if (m_takesAll)
        return AssetParts::All;
    bool spellsMembers = false;
    for (const NameHash hash : names) {
        if (m_lowBits[lowBitsOf(hash)] == 0)
            continue;
        if (has(hash))
            return AssetParts::All;
        spellsMembers |= std::ranges::count(kSpellingSigns, hash) > 0;
    }
    return spellsMembers ? AssetParts::AllButGraphs : AssetParts::None;
}

bool SoughtNames::addBoundActors(std::span<const std::shared_ptr<const FileUses>> files)
{
    std::vector<Text> actors;
    for (const std::shared_ptr<const FileUses>& file : files) {
        for (const Track& track : file ? file->tracks : std::span<const Track>()) {
            for (Text rest = track.actorPath.empty() ? Text() : track.path; !rest.empty();) {
                if (Text part = takeUntil(rest, '.'); has(hashOfName(takeUntil(part, '['))))
                    actors.push_back(track.actorPath.substr(track.actorPath.rfind('.') + 1));
            }
        }
    }
    for (const Text actor : actors)
        add(actor);
    return !actors.empty();
}

} // namespace propscope
