#include "core/uses/UseLinker.h"

#include "core/model/Redirects.h"

#include <map>

namespace propscope {
namespace {

/// A name that more types declare says too little about which one is meant.
constexpr std::size_t kMostNamesakes = 4;
constexpr std::size_t kLongestPath = 32;
/// Each nested use keeps the names that lead to it, which must not multiply the size of a file.
constexpr std::size_t kLongestMemberText = 1024;

std::string actorKey(Text map, Text actor)
{
    return lowered(concat(map, ":", actor));
}

std::string actorKey(const Track& track)
{
    const Text path = track.actorPath;
    return actorKey(path.substr(0, path.find('.')), path.substr(path.find('.', path.find(':')) + 1));
}

void findBoundActors(const IndexedFile& file, std::unordered_map<std::string, Text>& boundActors)
{
    const auto setType = [&](const StoredObject& object, Text name) {
        const auto bound = boundActors.find(actorKey(object.map.empty() ? file.file->package : object.map, name));
        if (bound != boundActors.end())
            bound->second = object.type;
    };
    // A component knows its actor by label and class. Where two actors share both, the name is left empty.
    std::map<std::pair<Text, Text>, Text> actorNames;
    for (const StoredObject& object : file.contents->objects) {
        if (object.holder != Holder::PlacedActor)
            continue;
        setType(object, object.name);
        if (const auto [entry, isNew] = actorNames.try_emplace({object.label, object.type}, object.name); !isNew)
            entry->second = {};
    }
    for (const StoredObject& object : file.contents->objects) {
        if (object.holder == Holder::PlacedSubobject)
            setType(object, concat(actorNames[{object.hostLabel, object.hostType}], ".", object.name));
    }
}

class UseLinker {
public:
    UseLinker(const Project& project, const LinkTables& tables, const SourceFile& file, Pool& pool)
        : m_project(project), m_tables(tables), m_file(file), m_pool(pool)
    {
    }

    void link(const Use& use)
    {
        const LinkedUse linked{.use = &use, .file = &m_file, .member = use.member, .value = use.value};
        m_path.clear();
        if (use.kind == UseKind::Value)
            linkValue(linked);
        else if (use.kind == UseKind::Code)
            linkCode(linked);
        else
            linkPath(linked);
    }

    std::vector<LinkedUse> take() { return std::move(m_linked); }

private:
    const Type* typeNamed(Text name, bool isOfInstance = false)
    {
        const auto [entry, isNew] = (isOfInstance ? m_instanceTypes : m_types).try_emplace(name);
        if (isNew && !name.empty()) {
            const bool mayChange = isOfInstance && name.starts_with('/') && !m_project.redirects().all().empty();
            entry->second = mayChange ? m_project.findType(m_project.redirects().instanceClassPath(name), &m_file)
                                      : m_project.findType(name, &m_file);
        }
        return entry->second;
    }

    /// Where a path goes on from the member.
    const Type* typeBehind(const FoundMember& member) const
    {
        if (member.property)
            return member.property->type.value.target;
        if (!member.function || member.function->returnType.empty())
            return nullptr;
        return m_project.resolve(member.function->returnType, member.functionOwner->file).value.target;
    }

    void add(LinkedUse linked, const FoundMember& found)
    {
        linked.path = m_pool.keep(m_path);
        linked.match = found.match;
        linked.function = found.function;
        linked.functionOwner = found.functionOwner;
        m_linked.push_back(linked);
    }

    void linkValue(LinkedUse linked)
    {
        linked.object = typeNamed(linked->owner, linked->object->holder != Holder::TableRow);
        linked.holder = linked.object;
        const FoundMember found =
            linked.object ? findStoredMember(m_project, *linked.object, linked.member, linked->guid) : FoundMember();
        if (found)
            m_path.push_back(found.property);
        add(linked, found);
        linked.isNested = true;
        m_member = linked.member;
        linkInside(linked, *linked.value, found ? &found.property->type : nullptr, false);
    }

    /// `declared` is null where the property that holds the value was not found.
    void linkInside(const LinkedUse& whole, const Value& value, const PropertyType* declared, bool isKey)
    {
        const std::size_t length = m_member.size();
        if (length > kLongestMemberText)
            return;
        if (value.form == ValueForm::Struct) {
            linkMembers(whole, value, declared ? (isKey ? declared->key : declared->value).target : nullptr);
            return;
        }
        for (std::size_t position = 0; const Value& item : value.items()) {
            if (!item.items().empty()) {
                if (value.form != ValueForm::Entry)
                    m_member.append("[").append(std::to_string(position)).append("]");
                linkInside(whole, item, declared, value.form == ValueForm::Entry && position == 0);
                m_member.resize(length);
            }
            ++position;
        }
    }

    void linkMembers(const LinkedUse& whole, const Value& value, const Type* declared)
    {
        // An instanced struct names its own type by a path.
        const Type* type = declared && !value.type.starts_with('/') && declared->name() != "FInstancedStruct"
                               ? declared
                               : structNamed(value.type);
        const std::size_t length = m_member.size();
        for (const Value& member : value.items()) {
            // The engine's structs within the engine's properties are most of what is stored, and none of the
            // project's.
            const bool isListed = type && (!type->isBuiltIn() || type->module() != "CoreUObject" ||
                                           (!m_path.empty() && !m_path.back()->owner->isBuiltIn()));
            if (!isListed && member.items().empty())
                continue;
            const FoundMember found = type ? findStoredMember(m_project, *type, member.name) : FoundMember();
            m_member.append(".").append(member.name);
            if (found)
                m_path.push_back(found.property);
            if (isListed && (found || !type->isBuiltIn())) {
                LinkedUse nested = whole;
                nested.member = m_pool.keep(m_member);
                nested.value = &member;
                nested.holder = type;
                add(nested, found);
            }
            linkInside(whole, member, found ? &found.property->type : nullptr, false);
            if (found)
                m_path.pop_back();
            m_member.resize(length);
        }
    }

    /// By the name in a tag, which has no prefix.
    const Type* structNamed(Text name)
    {
        const auto [entry, isNew] = m_structs.try_emplace(name);
        if (isNew && !name.empty()) {
            for (const std::string& candidate : {concat("F", name), std::string(name)}) {
                const Type* type = m_project.findType(candidate, &m_file);
                if (type && type->kind() == TypeKind::Struct)
                    entry->second = type;
            }
        }
        return entry->second;
    }

    void linkPath(LinkedUse linked)
    {
        const Use& use = *linked.use;
        linked.object = typeNamed(use.owner);
        if (use.track) {
            linked.isObjectCertain = use.track->target == TrackTarget::Found;
            const auto actor = m_tables.boundActors.find(actorKey(*use.track));
            if (const Type* type = actor == m_tables.boundActors.end() ? nullptr : typeNamed(actor->second, true)) {
                linked.object = type;
                linked.isObjectCertain = true;
            }
        }
        const bool isPath = use.kind == UseKind::Track || use.kind == UseKind::Binding;
        const MemberSort sort = use.node && use.node->member.isFunction ? MemberSort::Function : MemberSort::Property;
        FoundMember found;
        Match weakest = Match::Name;
        Guid guid = use.guid;
        const Type* type = linked.object;
        for (Text rest = use.member; !rest.empty();) {
            Text part = isPath ? takeUntil(rest, '.') : std::exchange(rest, {});
            if (isPath || use.kind == UseKind::Config)
                part = part.substr(0, part.find('['));
            linked.holder = type;
            found = type && m_path.size() < kLongestPath
                        ? findNamedMember(m_project, *type, part, std::exchange(guid, {}), sort)
                        : FoundMember();
            if (!found)
                break;
            weakest = std::max(weakest, found.match);
            if (found.property)
                m_path.push_back(found.property);
            type = rest.empty() ? nullptr : typeBehind(found);
        }
        if (found)
            found.match = weakest;
        if (found || !use.countsOnlyIfFound)
            add(linked, found);
    }

    /// As the compiler would: by its exact name, and with or without a macro.
    FoundMember memberInCode(const Type* type, Text name) const
    {
        if (const Property* property = memberSpelled(type, name))
            return {property, Match::Name};
        const FoundMember found =
            type ? findNamedMember(m_project, *type, name, {}, MemberSort::Function) : FoundMember();
        return found.function && found.function->name == name ? found : FoundMember();
    }

    void linkCode(LinkedUse linked)
    {
        const Use& use = *linked.use;
        const Type* type = typeNamed(use.owner);
        for (Text rest = use.receiver; !rest.empty();)
            type = typeBehind(memberInCode(type, takeUntil(rest, '.')));
        if (type) {
            linked.object = type;
            addCode(linked, memberInCode(type, use.member));
            return;
        }
        // A type that is named but not reflected has no reflected members.
        const auto namesakes = m_tables.declared.find(use.member);
        if ((!use.owner.empty() && use.receiver.empty()) || namesakes == m_tables.declared.end() ||
            namesakes->second.size() > kMostNamesakes)
            return;
        for (const FoundMember& member : namesakes->second) {
            linked.object = member.property ? member.property->owner : member.functionOwner;
            addCode(linked, member);
        }
    }

    /// A line counts once for each member.
    void addCode(const LinkedUse& linked, const FoundMember& found)
    {
        if (!found || (found.property ? found.property->owner : found.functionOwner)->isBuiltIn())
            return;
        for (auto earlier = m_linked.rbegin(); earlier != m_linked.rend() && (*earlier)->line == linked->line;
             ++earlier) {
            if (earlier->property() == found.property && earlier->function == found.function)
                return;
        }
        m_path.assign(found.property ? 1 : 0, found.property);
        add(linked, found);
    }

    const Project& m_project;
    const LinkTables& m_tables;
    const SourceFile& m_file;
    Pool& m_pool;
    std::unordered_map<Text, const Type*> m_types;
    std::unordered_map<Text, const Type*> m_instanceTypes;
    std::unordered_map<Text, const Type*> m_structs;
    /// Of the use at hand.
    std::vector<const Property*> m_path;
    std::string m_member;
    std::vector<LinkedUse> m_linked;
};

} // namespace

LinkTables::LinkTables(const Project& project, std::span<const IndexedFile> files)
{
    for (const Type& type : project.projectTypes()) {
        if (type.format() != Format::Header)
            continue;
        for (const Property& property : type.properties)
            declared[property.name()].push_back({&property, Match::Spelling});
        for (const FunctionDecl& function : type.decl->functions)
            declared[function.name].push_back({nullptr, Match::Spelling, &function, &type});
    }
    for (const IndexedFile& file : files) {
        for (const Track& track : file.contents->tracks) {
            if (!track.actorPath.empty())
                boundActors.try_emplace(actorKey(track));
        }
    }
    for (const IndexedFile& file : boundActors.empty() ? std::span<const IndexedFile>() : files)
        findBoundActors(file, boundActors);
}

std::vector<LinkedUse> linkUses(const Project& project, const LinkTables& tables, const IndexedFile& file, Pool& pool)
{
    UseLinker linker(project, tables, *file.file, pool);
    for (const Use& use : file.contents->uses)
        linker.link(use);
    std::vector<LinkedUse> linked = linker.take();
    linked.shrink_to_fit();
    return linked;
}

} // namespace propscope
