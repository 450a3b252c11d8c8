#include "core/search/States.h"

#include "core/rules/mirrors/Mirrors.h"
#include "core/uses/UseIndex.h"

namespace propscope {
namespace {

template <PropertyFlag... Flags>
bool hasAnyFlag(const Candidate& candidate)
{
    return candidate.property.flags.hasAny({Flags...});
}

bool hasUnknownVerdict(const Candidate& candidate)
{
    return std::ranges::any_of(allQuestions(), [&](const QuestionInfo& info) {
        return candidate.verdicts[info.question] == Verdict::Unknown &&
               !isLeftToHolder(candidate.object, info.question);
    });
}

bool isEditable(const Candidate& candidate)
{
    const PropertyFlags flags = candidate.property.flags;
    return flags.has(PropertyFlag::Edit) && !flags.has(PropertyFlag::EditConst);
}

template <ValueKind Kind>
bool holdsKind(const Candidate& candidate)
{
    return candidate.property.type.value.kind == Kind;
}

bool holdsDelegate(const Candidate& candidate)
{
    return holdsKind<ValueKind::Delegate>(candidate) || holdsKind<ValueKind::MulticastDelegate>(candidate);
}

bool holdsMirroredStruct(const Candidate& candidate)
{
    const Type* type = structOf(candidate.property);
    return type && mirrorKindOf(*type) == MirrorKind::Mirrored;
}

bool isUnused(const Candidate& candidate)
{
    const Property& property = candidate.property;
    return candidate.uses && candidate.uses->isComplete() && property.reflected && property.owner->isFromProject() &&
           candidate.uses->of(property).empty();
}

template <UseKind... Kinds>
bool hasUse(const Candidate& candidate)
{
    if (!candidate.uses || candidate.uses->of(candidate.property).empty())
        return false;
    return std::ranges::any_of(candidate.uses->of(Subject{&candidate.object, {&candidate.property}}),
                               [](const LinkedUse* use) { return (((*use)->kind == Kinds) || ...); });
}

std::vector<SearchState> makeStates()
{
    using enum PropertyFlag;
    std::vector<SearchState> states;
    for (const QuestionInfo& info : allQuestions()) {
        for (const Text word : info.searchWords) {
            if (!word.empty())
                states.push_back({word, info.question});
        }
    }
    const SearchState others[] = {
        {"unknown", {}, hasUnknownVerdict},
        {"partly", {}, [](const Candidate& c) { return !c.partly.empty(); }},
        {"editable", {}, isEditable},
        {"transient", {}, hasAnyFlag<Transient>},
        {"replicated", {}, hasAnyFlag<Net>},
        {"deprecated", {}, hasAnyFlag<Deprecated>},
        {"config", {}, hasAnyFlag<Config>},
        {"editorOnly", {}, hasAnyFlag<EditorOnly>},
        {"instanced", {}, hasAnyFlag<InstancedReference, ContainsInstancedReference>},
        {"plain", {}, [](const Candidate& c) { return !c.property.reflected; }},
        {"blueprint", {}, [](const Candidate& c) { return c.property.owner->isBlueprint(); }},
        {"engine", {}, [](const Candidate& c) { return !c.property.owner->isFromProject(); }},
        {"container", {}, [](const Candidate& c) { return c.property.type.container != Container::None; }},
        {"struct", {}, holdsKind<ValueKind::Struct>},
        {"enum", {}, holdsKind<ValueKind::Enum>},
        {"object", {}, holdsKind<ValueKind::Object>},
        {"delegate", {}, holdsDelegate},
        {"mirrored", {}, holdsMirroredStruct},
        {"unused", {}, isUnused, true},
        {"overridden", {}, hasUse<UseKind::Value, UseKind::Config>, true},
        {"keyed", {}, hasUse<UseKind::Track>, true},
    };
    states.insert(states.end(), std::begin(others), std::end(others));
    return states;
}

} // namespace

std::span<const SearchState> searchStates()
{
    static const std::vector<SearchState> states = makeStates();
    return states;
}

bool isLeftToHolder(const Type& object, Question question)
{
    return object.kind() == TypeKind::Struct && (question == Question::Rerun || question == Question::Recompile);
}

Text categoryOf(const Property& property)
{
    const Entry* entry = property.decl->markup.specifierOrMeta("Category");
    return entry ? entry->value : Text();
}

const Type* structOf(const Property& property)
{
    const Type* type = property.type.value.target;
    return type && type->kind() == TypeKind::Struct ? type : nullptr;
}

bool isBoolean(const Property& property)
{
    return property.type.value.kind == ValueKind::Bool;
}

} // namespace propscope
