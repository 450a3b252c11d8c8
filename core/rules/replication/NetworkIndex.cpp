#include "core/rules/replication/NetworkIndex.h"

#include "core/model/facts/Construction.h"

namespace propscope {
namespace {

std::pair<Text, Text> unitOf(const SourceFile& file)
{
    const Text name = Text(file.path).substr(file.path.rfind('/') + 1);
    return {file.module, name.substr(0, name.rfind('.'))};
}

bool isWholeCodeFile(const SourceFile& file)
{
    return file.contents->format == Format::Code && file.origin == Origin::Project && !isDamaged(file);
}

template <typename Map>
const typename Map::mapped_type& entryOrEmpty(const Map& map, const typename Map::key_type& key)
{
    static const typename Map::mapped_type empty{};
    const auto found = map.find(key);
    return found == map.end() ? empty : found->second;
}

} // namespace

NetworkIndex::NetworkIndex(const Project& project) : m_project(project)
{
    indexCode();
    indexHolders();
    for (const SourceFile& file : project.files()) {
        if (endsWithIgnoringCase(file.path, ".cpp") && isWholeCodeFile(file))
            m_sourceFiles.try_emplace(unitOf(file), &file);
    }
}

void NetworkIndex::indexCode()
{
    const auto classOf = [this](const LocatedFact& found) { return m_project.findType(found->scope, found.file); };
    for (const auto& list : m_project.facts<fact::ReplicationList>())
        m_classes[classOf(list)].list = list;
    for (const auto& entry : m_project.facts<fact::Registration>()) {
        if (entry->function == "GetLifetimeReplicatedProps")
            m_classes[classOf(entry)].entries[entry->property].push_back(entry);
        m_registered.insert(memberSpelled(m_project.findType(entry->className, entry.file), entry->property));
    }
    for (const auto& change : m_project.facts<fact::ReplicationSwitch>())
        m_classes[classOf(change)].switches[change->target].push_back(change);
    for (const auto& macro : m_project.facts<fact::ReplicationMacro>()) {
        const Type* named = m_project.findType(macro->className, macro.file);
        if (macro->property == fact::Registration::kAllProperties)
            m_classes[named].marksAnyDirty = true;
        else
            m_macros[memberSpelled(named, macro->property)].push_back(macro);
    }
    for (const auto& write : m_project.facts<fact::UnmarkedWrite>()) {
        const Property* property = memberSpelled(classOf(write), write->property);
        const Type* held = property && !write->part.empty() ? property->type.value.target : nullptr;
        const Property* part = memberSpelled(held, write->part);
        if (!held || (part && part->reflected && !part->flags.has(PropertyFlag::RepSkip)))
            m_writes[property].push_back(write);
    }
}

void NetworkIndex::indexHolders()
{
    std::vector<std::pair<const Property*, const Property*>> pending;
    for (const Type& type : m_project.projectTypes()) {
        for (const Property& property : type.properties) {
            if (property.flags.has(PropertyFlag::Net) && type.kind() == TypeKind::Class)
                pending.emplace_back(&property, &property);
        }
    }
    for (std::size_t next = 0; next < pending.size(); ++next) {
        const auto [link, outermost] = pending[next];
        const Type* held = link->type.value.kind == ValueKind::Struct ? link->type.value.target : nullptr;
        for (; held && m_holders.emplace(held, outermost).second; held = held->parent) {
            for (const Property& member : held->properties) {
                if (!member.flags.has(PropertyFlag::RepSkip))
                    pending.emplace_back(&member, outermost);
            }
        }
    }
}

const NetworkIndex::ClassFacts& NetworkIndex::of(const Type& type) const
{
    return entryOrEmpty(m_classes, &type);
}

std::span<const Located<fact::ReplicationMacro>> NetworkIndex::macrosNaming(const Property& property) const
{
    return entryOrEmpty(m_macros, &property);
}

std::span<const Located<fact::UnmarkedWrite>> NetworkIndex::unmarkedWritesOf(const Property& property) const
{
    return entryOrEmpty(m_writes, &property);
}

const Property* NetworkIndex::replicatedHolderOf(const Type& held) const
{
    return entryOrEmpty(m_holders, &held);
}

const SourceFile* NetworkIndex::sourceFileOf(const Type& type) const
{
    for (const auto& constructor : m_project.facts<fact::Constructor>(type.name())) {
        if (constructor.file->module == type.file->module && isWholeCodeFile(*constructor.file))
            return constructor.file;
    }
    return type.format() == Format::Header ? entryOrEmpty(m_sourceFiles, unitOf(*type.file)) : nullptr;
}

} // namespace propscope
