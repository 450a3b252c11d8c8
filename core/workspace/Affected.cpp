#include "core/workspace/Affected.h"

#include "core/model/facts/Change.h"
#include "core/model/facts/Construction.h"
#include "core/model/facts/Enumerators.h"
#include "core/model/facts/Handlers.h"
#include "core/model/facts/Persistence.h"
#include "core/model/facts/Replication.h"
#include "core/model/facts/Suppression.h"
#include "core/model/facts/Targeting.h"
#include "core/rules/events/Assignments.h"

#include <numeric>

namespace propscope {
namespace {

/// These bear only on the types that they name. Any other kind may bear on every type.
constexpr const FactKind* kLocalFacts[] = {
    &kFactKind<fact::Constructor>,      &kFactKind<fact::Assignment>,       &kFactKind<fact::StructTrait>,
    &kFactKind<fact::ZeroEnumerator>,   &kFactKind<fact::ChangeCall>,       &kFactKind<fact::EditorMethod>,
    &kFactKind<fact::SerializeBody>,    &kFactKind<fact::SerializedName>,   &kFactKind<fact::ObjectCreation>,
    &kFactKind<fact::ReplicationList>,  &kFactKind<fact::Registration>,     &kFactKind<fact::ReplicationSwitch>,
    &kFactKind<fact::ReplicationMacro>, &kFactKind<fact::UnmarkedWrite>,    &kFactKind<fact::DynamicHandler>,
    &kFactKind<fact::TargetingUse>,     &kFactKind<fact::DeadLiteralWrite>, &kFactKind<fact::Suppression>};

/// What a file's facts say, whatever their lines.
class FactSummary final : FactFields {
public:
    explicit FactSummary(const FileContents& contents)
    {
        for (const CodeFact* fact : contents.facts) {
            m_words = std::ranges::count(kLocalFacts, fact->kind) > 0 ? &m_local : &m_wide;
            m_words->insert(m_words->end(), {std::string(fact->kind->id), std::string(fact->scope),
                                             std::string(fact->function), std::to_string(int{fact->editorOnly})});
            fact->kind->write(*fact, *this);
        }
    }

    const std::vector<std::string>& localWords() const { return m_local; }
    const std::vector<std::string>& wideWords() const { return m_wide; }

private:
    void text(Text, Text& value) override { m_words->emplace_back(value); }
    void truth(Text, bool& value) override { m_words->push_back(std::to_string(int{value})); }
    void number(Text, std::uint32_t& value) override { m_words->push_back(std::to_string(value)); }
    std::size_t wordIndex(Text, std::size_t index, std::span<const Text>) override
    {
        m_words->push_back(std::to_string(index));
        return index;
    }

    std::vector<std::string> m_local;
    std::vector<std::string> m_wide;
    std::vector<std::string>* m_words = nullptr;
};

/// Those that the changed files declare, or name in their code. No value if the change may reach any type.
std::optional<std::vector<const Type*>> changedTypes(const Project& before, const Project& after)
{
    std::vector<const Type*> changed;
    for (std::size_t at = 0; at < after.files().size(); ++at) {
        const SourceFile& earlier = before.files()[at];
        const SourceFile& file = after.files()[at];
        if (earlier.contents == file.contents)
            continue;
        const FactSummary said(*earlier.contents);
        const FactSummary says(*file.contents);
        if (said.wideWords() != says.wideWords() || isDamaged(earlier) != isDamaged(file))
            return std::nullopt;
        for (const Type& type : std::ranges::equal_range(after.types(), &file, {}, &Type::file)) {
            // The event rule finds a kind of Blueprint by its name alone.
            if (type.ancestorNamed("UBlueprint") || type.name().ends_with("Blueprint"))
                return std::nullopt;
            changed.push_back(&type);
        }
        if (said.localWords() == says.localWords())
            continue;
        for (const FactSummary* summary : {&said, &says}) {
            for (const std::string& word : summary->localWords())
                std::ranges::copy(after.typesNamed(word), std::back_inserter(changed));
        }
    }
    std::erase_if(changed, [](const Type* type) { return type->isBuiltIn(); });
    // Each fact names its class anew, and each entry costs a pass over that class.
    std::ranges::sort(changed);
    changed.erase(std::ranges::unique(changed).begin(), changed.end());
    return changed;
}

} // namespace

TypeGraph::TypeGraph(const Project& project)
{
    std::vector<const Type*> types(project.types().size());
    std::iota(types.begin(), types.end(), project.types().data());
    add(project, types);
}

void TypeGraph::add(const Project& project, std::span<const Type* const> types)
{
    Edges added;
    for (const Type* type : types) {
        const auto name = [&](const Type* named) {
            if (named && !named->isBuiltIn())
                added.emplace_back(static_cast<Index>(project.indexOf(*type)),
                                   static_cast<Index>(project.indexOf(*named)));
        };
        name(type->parent);
        for (const Text base : type->decl->interfaces)
            name(project.findType(base, type->file));
        for (const auto& assignment : project.facts<fact::Assignment>(type->name()))
            name(createdClassOf(project, assignment));
        for (const auto members : {type->properties, type->plainMembers}) {
            for (const Property& member : members) {
                name(member.type.value.target);
                name(member.type.key.target);
            }
        }
    }
    for (Edges* edges : {&m_named, &m_namedBy}) {
        std::ranges::sort(added);
        Edges merged;
        merged.reserve(edges->size() + added.size());
        std::ranges::set_union(*edges, added, std::back_inserter(merged));
        *edges = std::move(merged);
        for (auto& [from, to] : added)
            std::swap(from, to);
    }
}

void TypeGraph::spread(const Edges& edges, std::vector<Index>& reached, TypeMarks& marks)
{
    for (std::size_t next = 0; next < reached.size(); ++next) {
        for (const auto& edge : std::ranges::equal_range(edges, reached[next], {}, &Edges::value_type::first)) {
            if (!marks[edge.second])
                reached.push_back(edge.second);
            marks[edge.second] = true;
        }
    }
}

std::optional<TypeMarks> TypeGraph::follow(const Project& before, const Project& after)
{
    const auto changed = changedTypes(before, after);
    if (!changed)
        return std::nullopt;
    add(after, *changed);
    TypeMarks affected(after.types().size());
    std::vector<Index> reached;
    for (const Type* type : *changed) {
        reached.push_back(static_cast<Index>(after.indexOf(*type)));
        affected[reached.back()] = true;
    }
    spread(m_namedBy, reached, affected);
    spread(m_named, reached, affected);
    return affected;
}

} // namespace propscope
