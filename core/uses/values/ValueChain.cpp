#include "core/uses/values/ValueChain.h"

#include "core/model/TypeIndex.h"
#include "core/model/facts/Construction.h"
#include "core/uses/values/ValueText.h"

#include <map>

namespace propscope {
namespace {

bool isSameOrDerived(const Type* type, const Type* base)
{
    return type && base && derivesFrom(*type, *base);
}

bool isSameStep(const ValueStep& a, const ValueStep& b)
{
    return a.origin == b.origin && a.location.file == b.location.file && a.location.line == b.location.line;
}

std::string placeOfObject(const LinkedUse& use)
{
    const StoredObject& object = *use->object;
    const Text path = use.file->path;
    const Text file = object.map.empty() ? path.substr(path.rfind('/') + 1) : shortNameOf(object.map);
    const Text asset = file.substr(0, file.rfind('.'));
    if (object.holder == Holder::Asset || object.holder == Holder::ClassDefaults)
        return std::string(asset);
    return concat(asset, ", ", object.hostLabel, object.hostLabel.empty() ? "" : ".", object.label);
}

class ChainBuilder {
public:
    ChainBuilder(const UseIndex& index, const Subject& subject)
        : m_project(index.project()), m_subject(subject), m_class(*(subject.holder ? *subject.holder : subject).object),
          m_uses(index.of(subject))
    {
    }

    ValueChain build()
    {
        ValueChain chain{defaultValueOf(m_project, m_subject)};
        m_nodes.push_back({chain.own.winner()});
        m_nodeOfClass[&m_class] = 0;
        for (const Type& type : m_project.projectTypes()) {
            if (derivesFrom(type, m_class))
                nodeOfClass(type);
        }
        // A placed actor's component overrides its template, which must be there first.
        for (const bool placed : {false, true}) {
            for (const LinkedUse* use : m_uses) {
                if (isOwnValue(*use) && ((*use)->object->holder == Holder::PlacedSubobject) == placed)
                    addObject(*use);
            }
        }
        if (!m_subject.holder)
            addStartUpCode();
        flatten(chain.overrides);
        return chain;
    }

private:
    struct Node {
        ValueStep step;
        std::vector<std::size_t> children;
    };

    std::size_t addUnder(std::size_t parent, ValueStep step)
    {
        m_nodes[parent].children.push_back(m_nodes.size());
        m_nodes.push_back({std::move(step)});
        return m_nodes.size() - 1;
    }

    /// The node of the value that the class starts with. It must be m_class or derive from that.
    std::size_t nodeOfClass(const Type& type)
    {
        if (const auto known = m_nodeOfClass.find(&type); known != m_nodeOfClass.end())
            return known->second;
        std::size_t node = nodeOfClass(*type.parent);
        Subject subject = m_subject;
        if (subject.holder)
            subject.holder = std::make_shared<Subject>(Subject{&type, subject.holder->path});
        else
            subject.object = &type;
        ValueStep winner = defaultValueOf(m_project, subject).winner();
        if (!isSameStep(winner, m_nodes[node].step))
            node = addUnder(node, std::move(winner));
        return m_nodeOfClass[&type] = node;
    }

    const Type* hostOf(const LinkedUse& use) const
    {
        return use->object->hostType.empty() ? nullptr : m_project.findType(use->object->hostType, use.file);
    }

    /// A stored value that no class's default already stands for.
    bool isOwnValue(const LinkedUse& use) const
    {
        if (use->kind != UseKind::Value || !use.value || !use->object)
            return false;
        const StoredObject& object = *use->object;
        if (m_subject.holder) {
            const Type* host = hostOf(use);
            return object.holder == Holder::PlacedSubobject && isSameOrDerived(host, &m_class) &&
                   equalsIgnoringCase(object.name, componentNameOf(m_project, *host, m_subject.holder->leaf()));
        }
        return m_class.kind() == TypeKind::Struct ||
               (object.holder != Holder::ClassDefaults && isSameOrDerived(use.object, &m_class));
    }

    void addObject(const LinkedUse& use)
    {
        const StoredObject& object = *use->object;
        const Type* host = hostOf(use);
        const Type* owner = m_subject.holder ? host : use.object;
        std::size_t parent = isSameOrDerived(owner, &m_class) ? nodeOfClass(*owner) : 0;
        for (const Type* type = host; type; type = type->parent) {
            if (const auto found = m_templates.find({type, object.label}); found != m_templates.end()) {
                parent = found->second;
                break;
            }
        }
        const std::size_t node =
            addUnder(parent, {ValueOrigin::Object, shownValue(m_project, use.property(), *use.value),
                              placeOfObject(use), use.location(), use.object, &use});
        if (host && object.holder != Holder::PlacedSubobject)
            m_templates.emplace(std::pair(host, object.label), node);
    }

    /// No value where the code's class neither has nor inherits from the subject's.
    std::optional<std::size_t> nodeOfCodeIn(const Type* type)
    {
        if (isSameOrDerived(&m_class, type))
            return 0;
        return isSameOrDerived(type, &m_class) ? std::optional(nodeOfClass(*type)) : std::nullopt;
    }

    void addStartUpCode()
    {
        const Property& outermost = *m_subject.path.front();
        for (const auto& assignment : m_project.facts<fact::Assignment>()) {
            if (assignment->member != outermost.name() || assignment->function == assignment->scope)
                continue;
            const Type* type = m_project.findType(assignment->scope, assignment.file);
            const auto parent =
                type && type->findProperty(outermost.name()) == &outermost ? nodeOfCodeIn(type) : std::nullopt;
            const bool isPlain = m_subject.path.size() == 1 && !assignment->value.empty();
            if (parent)
                addUnder(*parent, {ValueOrigin::StartUp, isPlain ? shownExpression(outermost, assignment->value) : "",
                                   concat(assignment->scope, "::", assignment->function), assignment.location(), type});
        }
        for (const LinkedUse* use : m_uses) {
            const Use& node = *use->use;
            if (node.kind != UseKind::Set || !node.graph || node.graph->name != "UserConstructionScript" ||
                node.node->isDisabled || !node.node->member.isSelf)
                continue;
            if (const auto parent = nodeOfCodeIn(use->object))
                addUnder(*parent, {ValueOrigin::StartUp,
                                   {},
                                   concat(use->object->name(), ", Construction Script"),
                                   use->location(),
                                   use->object,
                                   use});
        }
    }

    void flatten(std::vector<Override>& overrides)
    {
        std::vector<std::pair<std::size_t, std::size_t>> pending{{0, 0}};
        while (!pending.empty()) {
            const auto [node, depth] = pending.back();
            pending.pop_back();
            if (node != 0)
                overrides.push_back({std::move(m_nodes[node].step), depth - 1});
            for (std::size_t at = m_nodes[node].children.size(); at-- > 0;)
                pending.emplace_back(m_nodes[node].children[at], depth + 1);
        }
    }

    const Project& m_project;
    const Subject& m_subject;
    /// The class whose subclasses may override the value: for a component, its owner.
    const Type& m_class;
    UseList m_uses;
    /// The first is the subject's own default.
    std::vector<Node> m_nodes;
    std::map<const Type*, std::size_t> m_nodeOfClass;
    /// By the Blueprint and the component's name.
    std::map<std::pair<const Type*, Text>, std::size_t> m_templates;
};

} // namespace

ValueChain valueChainOf(const UseIndex& index, const Subject& subject)
{
    return ChainBuilder(index, subject).build();
}

} // namespace propscope
