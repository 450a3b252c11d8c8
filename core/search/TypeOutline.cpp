#include "core/search/TypeOutline.h"

#include "core/link/SameTypes.h"

#include <map>
#include <numeric>
#include <ranges>
#include <tuple>

namespace propscope {
namespace {

using NodeKind = OutlineNode::Kind;

/// Deeper types are listed side by side, since a tree view recurses once a level.
constexpr int kDeepestNode = 48;

struct DraftNode {
    OutlineNode node;
    std::vector<int> children;
};

/// Decides what hangs under what. The draft of a type has that type's index.
class OutlineDraft {
public:
    OutlineDraft(const Project& project, std::span<const Type* const> types, Grouping grouping)
        : m_source(project), m_typeCount(types.empty() ? 0 : draftOf(*types.back()) + 1)
    {
        // Room for the folders too.
        m_drafts.reserve(2 * static_cast<std::size_t>(m_typeCount));
        m_drafts.resize(m_typeCount);
        for (const Type* type : types)
            m_drafts[draftOf(*type)].node = {.kind = NodeKind::Type, .name = type->name(), .type = type};
        m_project = add({.kind = NodeKind::Project, .name = project.info().name});
        m_engine = add({.kind = NodeKind::Engine});
        for (const Type* type : types) {
            const int parent = grouping == Grouping::Module ? placeByModule(*type) : placeByInheritance(*type);
            m_drafts[parent].children.push_back(draftOf(*type));
        }
    }

    std::vector<OutlineNode> inPreorder()
    {
        struct Visit {
            int draft, parent, depth;
        };
        std::vector<OutlineNode> nodes;
        std::vector<Visit> waiting{{m_engine, kNoNode, 0}, {m_project, kNoNode, 0}};
        while (!waiting.empty()) {
            const Visit visit = waiting.back();
            waiting.pop_back();
            const int index = static_cast<int>(nodes.size());
            DraftNode& draft = m_drafts[visit.draft];
            draft.node.parent = visit.parent;
            draft.node.end = index + 1;
            nodes.push_back(draft.node);
            sortChildren(draft);
            const int parent = visit.depth < kDeepestNode ? index : visit.parent;
            for (const int child : std::views::reverse(draft.children))
                waiting.push_back({child, parent, visit.depth + 1});
        }
        for (const OutlineNode& node : std::views::reverse(nodes)) {
            if (node.parent != kNoNode)
                nodes[node.parent].end = std::max(nodes[node.parent].end, node.end);
        }
        return nodes;
    }

private:
    static bool holdsProperties(const Type& type)
    {
        return type.kind() == TypeKind::Class || type.kind() == TypeKind::Struct;
    }
    /// A built-in parent has no draft where it is left out, or where an installed engine hides it.
    bool hasParentInBranch(const Type& type) const
    {
        return type.parent && type.parent->isFromProject() == type.isFromProject() &&
               draftOf(*type.parent) < m_typeCount && m_drafts[draftOf(*type.parent)].node.type;
    }

    int draftOf(const Type& type) const { return static_cast<int>(m_source.indexOf(type)); }
    int branchOf(const Type& type) const { return type.isFromProject() ? m_project : m_engine; }

    int add(const OutlineNode& node)
    {
        m_drafts.push_back({node, {}});
        return static_cast<int>(m_drafts.size()) - 1;
    }

    int group(int parent, NodeKind kind, Text name = {}, const Type* type = nullptr)
    {
        const auto [found, isNew] = m_groups.try_emplace({parent, kind, name});
        if (isNew) {
            found->second = add({.kind = kind, .name = name, .type = type});
            m_drafts[parent].children.push_back(found->second);
        }
        return found->second;
    }

    int underOutsideParent(int above, const Type& type)
    {
        return type.parentName().empty() ? above : group(above, NodeKind::Ancestor, type.parentName(), type.parent);
    }

    int placeByModule(const Type& type)
    {
        if (type.isBlueprint() && holdsProperties(type)) {
            return hasParentInBranch(type) ? draftOf(*type.parent)
                                           : underOutsideParent(group(branchOf(type), NodeKind::Blueprints), type);
        }
        const int module = type.isBlueprint()      ? group(branchOf(type), NodeKind::Blueprints)
                           : type.module().empty() ? branchOf(type)
                                                   : group(branchOf(type), NodeKind::Module, type.module());
        return holdsProperties(type) ? module : group(module, NodeKind::OtherTypes);
    }

    int placeByInheritance(const Type& type)
    {
        if (!holdsProperties(type))
            return group(branchOf(type), NodeKind::OtherTypes);
        if (hasParentInBranch(type))
            return draftOf(*type.parent);
        int place = type.kind() == TypeKind::Struct ? group(branchOf(type), NodeKind::Structs) : branchOf(type);
        std::vector<const Type*> lineage;
        for (const Type* link = &type; link && lineage.size() < kDeepestNode; link = link->parent)
            lineage.push_back(link);
        for (const Type* link : std::views::reverse(lineage))
            place = underOutsideParent(place, *link);
        return place;
    }

    void sortChildren(DraftNode& draft) const
    {
        std::ranges::sort(draft.children, [this](int left, int right) {
            const OutlineNode& a = m_drafts[left].node;
            const OutlineNode& b = m_drafts[right].node;
            if (a.kind != b.kind)
                return a.kind < b.kind;
            return a.name == b.name ? left < right : comesFirstAlphabetically(a.name, b.name);
        });
    }

    const Project& m_source;
    int m_typeCount;
    std::vector<DraftNode> m_drafts;
    std::map<std::tuple<int, NodeKind, Text>, int> m_groups;
    int m_project = kNoNode;
    int m_engine = kNoNode;
};

} // namespace

TypeOutline::TypeOutline(const Project& project, Grouping grouping, BuiltInTypes builtIn) : m_project(&project)
{
    std::vector<const Type*> types(project.types().size());
    std::iota(types.begin(), types.end(), project.types().data());
    if (builtIn == BuiltInTypes::Listed)
        std::ranges::copy(project.builtInTypes(), std::back_inserter(types));
    m_nodes = OutlineDraft(project, types, grouping).inPreorder();
    auto lookup = std::make_shared<Lookup>();
    lookup->typeNodes.assign(project.indexCount(), kNoNode);
    for (int index = 0; index < std::ssize(m_nodes); ++index) {
        if (OutlineNode& node = m_nodes[index]; node.kind == NodeKind::Type) {
            lookup->typeNodes[project.indexOf(*node.type)] = index;
        } else {
            node.name = lookup->folderNames.keep(node.name);
            lookup->folderKeys.try_emplace(keyOf(index), index);
        }
    }
    m_lookup = std::move(lookup);
}

TypeOutline::TypeOutline(const Project& project, const TypeOutline& earlier)
    : m_project(&project), m_nodes(earlier.m_nodes), m_lookup(earlier.m_lookup)
{
    const Counterparts counterparts(*earlier.m_project, project);
    for (OutlineNode& node : m_nodes) {
        const Type* before = std::exchange(node.type, counterparts.of(node.type));
        if (node.kind == NodeKind::Type && node.type != before && node.type->decl != before->decl)
            node.name = node.type->name();
    }
}

std::string TypeOutline::keyOf(int node) const
{
    if (m_nodes[node].kind == NodeKind::Type)
        return concat(m_nodes[node].name, "@", m_nodes[node].type->file->path);
    std::string key;
    for (int link = node; link != kNoNode; link = m_nodes[link].parent) {
        key += concat("/", std::to_string(static_cast<int>(m_nodes[link].kind)),
                      m_nodes[link].parent == kNoNode ? Text() : m_nodes[link].name);
    }
    return key;
}

int TypeOutline::find(const std::string& key) const
{
    if (const auto folder = m_lookup->folderKeys.find(key); folder != m_lookup->folderKeys.end())
        return folder->second;
    Text path = key;
    for (const Type* type : m_project->typesNamed(takeUntil(path, '@'))) {
        if (type->file->path == path)
            return nodeOf(*type);
    }
    return kNoNode;
}

bool comesFirstAlphabetically(Text a, Text b)
{
    const std::size_t shared = std::min(a.size(), b.size());
    for (std::size_t i = 0; i < shared; ++i) {
        if (asciiLower(a[i]) != asciiLower(b[i]))
            return static_cast<unsigned char>(asciiLower(a[i])) < static_cast<unsigned char>(asciiLower(b[i]));
    }
    return a.size() == b.size() ? a < b : a.size() < b.size();
}

} // namespace propscope
