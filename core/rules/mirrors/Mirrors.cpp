#include "core/rules/mirrors/Mirrors.h"

#include "core/rules/Gaps.h"
#include "core/rules/mirrors/MirrorText.h"

#include <set>

namespace propscope {
namespace {

constexpr EngineVersion kFirstVisitingMapValuesFirst{5, 1};
constexpr std::size_t kDeepestMirrorWalk = 256;

bool isInNoExportTypes(const Type& type)
{
    return type.format() != Format::Header || Text(type.file->path).ends_with("NoExportTypes.h");
}

/// The built-in facts do not list the members of some core structs. These are all of their references that lead to a
/// mirror, in member order.
constexpr std::pair<Text, Text> kUnlistedCoreReferences[] = {{"FAutomationExecutionEntry", "FAutomationEvent"},
                                                             {"FPlatformInputDeviceState", "FPlatformUserId"},
                                                             {"FRemoteObjectTables", "FRemoteObjectId"},
                                                             {"FRemoteObjectData", "FRemoteObjectTables"},
                                                             {"FRemoteObjectData", "FPackedRemoteObjectPathName"},
                                                             {"FRemoteObjectData", "FRemoteObjectBytes"},
                                                             {"FRemoteObjectReference", "FRemoteObjectId"},
                                                             {"FRemoteObjectReference", "FRemoteServerId"},
                                                             {"FFloatRange", "FFloatRangeBound"},
                                                             {"FDoubleRange", "FDoubleRangeBound"},
                                                             {"FInt32Range", "FInt32RangeBound"},
                                                             {"FFrameNumberRange", "FFrameNumberRangeBound"},
                                                             {"FAssetData", "FTopLevelAssetPath"},
                                                             {"FARFilter", "FSoftObjectPath"},
                                                             {"FARFilter", "FTopLevelAssetPath"}};

bool isUnlistedCoreStruct(const Type& type)
{
    return type.file->origin == Origin::BuiltIn && type.decl->gaps.has(Gap::Members) && type.module() == "CoreUObject";
}

/// A struct that a member, parameter or base refers to.
struct Reference {
    ValueType value;
    Message reachedBy;
    Location location;
};

/// UnrealHeaderTool moves a struct to the end of its list at every visit, and reverses the list at last. That equals
/// a depth-first walk over the references in reverse, which lists a struct on leaving it and visits each only once.
class MirrorWalk {
public:
    MirrorWalk(const Overlay& overlay, MirrorReport& report)
        : m_project(overlay.project()), m_version(overlay.version()), m_report(report), m_trace(report.steps)
    {
    }

    void addReferences(std::vector<Reference>& references, const PropertyType& type, const Message& reachedBy,
                       Location location) const
    {
        std::vector<ValueType> values{type.value};
        if (type.hasKey())
            values.insert(m_version >= kFirstVisitingMapValuesFirst ? values.end() : values.begin(), type.key);
        for (const ValueType& value : values) {
            if (value.kind == ValueKind::Struct || (value.kind == ValueKind::Unresolved && value.name.starts_with('F')))
                references.push_back({value, reachedBy, location});
        }
    }

    void visitAll(const std::vector<Reference>& references, MirrorNode& node)
    {
        node.children.resize(references.size());
        for (std::size_t index = references.size(); index-- > 0;)
            node.children[index] = visit(references[index]);
    }

    MirrorNode visit(const Reference& reference)
    {
        const Type* type = reference.value.target;
        MirrorNode node{std::string(type ? type->name() : reference.value.name),
                        type ? mirrorKindOf(*type) : MirrorKind::Unknown, reference.reachedBy, reference.location};
        if (!type) {
            giveUp({Phrase("mirror-missing-type", "%1 was not found, and may be or lead to a noexport struct. Open the "
                                                  "plugin or engine that declares it.")},
                   reference.location, node.name);
        } else if (node.kind == MirrorKind::Unknown) {
            m_report.complete = false;
            undecidedBecauseOf(m_trace, *type, {Phrase("whether", "whether %1 is noexport"), type->name()});
        } else if (std::ranges::find(m_path, type) != m_path.end()) {
            giveUp({Phrase("mirror-cycle", "%1 refers to itself through its members. UnrealHeaderTool's walk would "
                                           "never end: break the cycle."),
                    Evidence::Inferred},
                   reference.location, node.name);
        } else if (m_path.size() >= kDeepestMirrorWalk) {
            giveUp({Phrase("mirror-too-deep",
                           "The structs are nested over 256 deep at %1, and were not followed further.")},
                   reference.location, node.name);
        } else if (node.kind != MirrorKind::Native && m_visited.insert(type).second) {
            m_path.push_back(type);
            visitAll(referencesOf(*type), node);
            m_path.pop_back();
            leave(*type, node);
        }
        return node;
    }

private:
    void giveUp(const Claim& claim, Location where, Text name)
    {
        m_report.complete = false;
        m_trace.undecided(claim, where, name);
    }

    std::vector<Reference> referencesOf(const Type& type) const
    {
        std::vector<Reference> references;
        for (const Property& member : type.properties)
            addReferences(references, member.type, {Phrase("reached-by", "member %1"), member.name()},
                          member.location());
        for (const auto& [holder, held] : kUnlistedCoreReferences) {
            const Type* target =
                holder == type.name() && isUnlistedCoreStruct(type) ? m_project.findType(held, type.file) : nullptr;
            if (target)
                references.push_back(
                    {{held, target}, {Phrase("reached-by", "members of %1"), holder}, type.location()});
        }
        if (type.parent || type.parentMissing)
            references.push_back(
                {{type.parentName(), type.parent}, Phrase("reached-by", "base struct"), type.location()});
        return references;
    }

    void leave(const Type& type, const MirrorNode& node)
    {
        if (type.decl->gaps.has(Gap::Members) && !isUnlistedCoreStruct(type)) {
            m_report.complete = false;
            undecidedBecauseOf(m_trace, type, {Phrase("whether", "which structs %1 holds"), type.name()});
        }
        if (node.kind != MirrorKind::Mirrored)
            return;
        m_report.emitted.push_back(&type);
        if (!node.reachedBy.empty())
            m_trace.pass({Phrase("mirror-reached", "%1 is noexport and is reached through the %2, so it is mirrored.")},
                         node.location, type.name(), node.reachedBy);
        for (const Text specifier : {"IsAlwaysAccessible", "HasDefaults", "HasNoOpConstructor", "IsCoreType"}) {
            if (type.decl->markup.specifier(specifier) && !isInNoExportTypes(type))
                m_trace.fail({Phrase("core-only-specifier",
                                     "UnrealHeaderTool rejects %1 outside NoExportTypes.h. Remove it from %2.")},
                             type.location(), specifier, type.name());
        }
        if (!type.plainMembers.empty() && !type.properties.empty() &&
            type.plainMembers.front().decl->line < type.properties.back().decl->line)
            m_trace.caution({Phrase("mirror-offsets", "%1 is not a UPROPERTY and is left out of the mirror of %2, so "
                                                      "the members after it get wrong offsets."),
                             Evidence::Inferred},
                            type.plainMembers.front().location(), type.plainMembers.front().name(), type.name());
    }

    const Project& m_project;
    EngineVersion m_version;
    MirrorReport& m_report;
    Trace m_trace;
    std::vector<const Type*> m_path;
    std::set<const Type*> m_visited;
};

void finish(MirrorReport& report, MirrorRoot root, EngineVersion version)
{
    report.text = mirrorText(report.emitted, root, version);
    const std::size_t count = report.emitted.size();
    report.headline = {!report.complete ? Phrase("mirrors", "The mirrors for %1 are not fully known")
                       : count == 0     ? Phrase("mirrors", "UnrealHeaderTool emits no mirror for %1")
                       : count == 1     ? Phrase("mirrors", "UnrealHeaderTool emits one mirror for %1")
                                        : Phrase("mirrors", "UnrealHeaderTool emits %2 mirrors for %1"),
                       report.tree.name, count};
    if (count > 1)
        Trace(report.steps)
            .info({Phrase("mirror-order",
                          "A struct comes before those that use it; unrelated members come out in reverse order.")},
                  {});
}

void traceRootStruct(const Type& type, EngineVersion version, const Trace& trace)
{
    const Evidence evidence =
        type.isStock && version < kFirstVisitingMapValuesFirst ? Evidence::Inferred : Evidence::Source;
    switch (mirrorKindOf(type)) {
    case MirrorKind::Mirrored:
        trace.pass({Phrase("mirrored-root",
                           "%1 is noexport, so UnrealHeaderTool takes its layout from a stand-in struct, a mirror."),
                    evidence},
                   type.location(), type.name());
        break;
    case MirrorKind::AlwaysAccessible:
        trace.info({Phrase("accessible-root", "%1 is noexport but always accessible, so the real type is used. Its "
                                              "members and base are still visited."),
                    evidence},
                   type.location(), type.name());
        break;
    case MirrorKind::Unknown: break;
    default:
        trace.info(
            {Phrase("native-root",
                    "%1 is a native struct, without noexport. It gets no mirror, and its members are not visited.")},
            type.location(), type.name());
    }
}

} // namespace

MirrorKind mirrorKindOf(const Type& structType)
{
    if (structType.format() == Format::Dumper7 && !structType.isStock)
        return MirrorKind::Unknown;
    if (!structType.traits.has(TypeTrait::NoExport))
        return MirrorKind::Native;
    return structType.traits.has(TypeTrait::AlwaysAccessible) && isInNoExportTypes(structType)
               ? MirrorKind::AlwaysAccessible
               : MirrorKind::Mirrored;
}

Text mirrorKindId(MirrorKind kind)
{
    static constexpr Text ids[] = {"native", "mirrored", "alwaysAccessible", "function", "unknown"};
    return ids[std::to_underlying(kind)];
}

Phrase mirrorKindTitle(MirrorKind kind)
{
    static constexpr Phrase titles[] = {Phrase("mirror-kind", "native"), Phrase("mirror-kind", "mirrored"),
                                        Phrase("mirror-kind", "always accessible"), Phrase("mirror-kind", "function"),
                                        Phrase("mirror-kind", "not known")};
    return titles[std::to_underlying(kind)];
}

MirrorReport explainMirrors(const Overlay& overlay, const Type& structType)
{
    MirrorReport report;
    traceRootStruct(structType, overlay.version(), Trace(report.steps));
    report.tree = MirrorWalk(overlay, report).visit({{structType.name(), &structType}, {}, structType.location()});
    finish(report, MirrorRoot::Struct, overlay.version());
    return report;
}

MirrorReport explainMirrors(const Overlay& overlay, const Type& owner, const FunctionDecl& function)
{
    const Location where{owner.file, function.line};
    MirrorReport report;
    report.tree = {std::string(function.name.empty() ? owner.name() : function.name), MirrorKind::Function, {}, where};
    const Trace trace(report.steps);
    if (owner.isBlueprint()) {
        trace.info({Phrase("blueprint-function", "A Blueprint function never passes through UnrealHeaderTool.")},
                   where);
    } else if (function.traits.has(MemberTrait::Event) && !owner.traits.has(TypeTrait::NoExport)) {
        trace.info({Phrase("event-function", "%1 is an event or an RPC. Its parameter struct is declared outside the "
                                             "generated block, with no mirrors.")},
                   where, function.name);
    } else {
        trace.info({Phrase("function-root", "The parameters of %1 are visited in order, then its return value.")},
                   where, report.tree.name);
        MirrorWalk walk(overlay, report);
        std::vector<Reference> references;
        for (const Parameter& parameter : function.parameters)
            walk.addReferences(references, overlay.project().resolve(parameter.type, owner.file),
                               {Phrase("reached-by", "parameter %1"), parameter.name}, where);
        walk.addReferences(references, overlay.project().resolve(function.returnType, owner.file),
                           Phrase("reached-by", "return value"), where);
        walk.visitAll(references, report.tree);
    }
    finish(report, MirrorRoot::Function, overlay.version());
    return report;
}

} // namespace propscope
