#include "core/rules/sequencer/Refresh.h"

#include "core/model/facts/Change.h"
#include "core/rules/sequencer/Playback.h"

namespace propscope {
namespace {

/// A name to compare with is often kept in a constant such as NAME_Glow or GlowName.
bool namesLink(Text words, const Subject& subject)
{
    for (Text word : listItems(words)) {
        for (const Property* link : subject.path) {
            if (word == link->name() || word == concat("NAME_", link->name()) || word == concat(link->name(), "Name"))
                return true;
        }
    }
    return false;
}

bool isEditorOnlyMethod(const Project& project, const Type& owner, Text name)
{
    for (const Type* type = &owner; type && !type->isStock; type = type->parent) {
        for (const auto method : project.facts<fact::EditorMethod>(type->name())) {
            if (method->function == name)
                return true;
        }
    }
    return false;
}

void addRefreshCall(Refresh& refresh, const Project& project, const fact::ChangeCall& call)
{
    if (std::ranges::find(refresh.calls, call.call) != refresh.calls.end())
        return;
    refresh.calls.emplace_back(call.call);
    const auto isMember = [&](Text name) { return refresh.owner->findProperty(name) != nullptr; };
    // Its condition or loop would have to come along.
    const bool isConditional = call.function == "OnConstruction" && !call.guard.empty();
    if (call.method.empty() || isConditional || !std::ranges::all_of(listItems(call.operands), isMember)) {
        refresh.body.push_back(concat("// Apply the new value here, as ", call.function, " does: ", call.call, ";"));
        refresh.isComplete = false;
    } else if (isEditorOnlyMethod(project, *refresh.owner, call.method)) {
        refresh.body.insert(refresh.body.end(), {"#if WITH_EDITOR", concat(call.call, ";"), "#endif"});
        refresh.isPartlyEditorOnly = true;
    } else {
        refresh.body.push_back(concat(call.call, ";"));
    }
}

/// The calls of the nearest class that has any which `concerns` accepts.
template <typename Test>
std::optional<Refresh> refreshByCalls(const Project& project, const Subject& subject, Test concerns)
{
    const std::string setter = conventionalSetterName(subject.leaf());

    for (const Type* owner = subject.object; owner && !owner->isStock; owner = owner->parent) {
        std::optional<Refresh> refresh;
        for (const auto call : project.facts<fact::ChangeCall>(owner->name())) {
            if (!concerns(*call.fact) || call->method == setter || (refresh && refresh->trigger != call->function))
                continue;
            if (!refresh)
                refresh = {.trigger = call->function, .owner = owner, .location = call.location()};
            addRefreshCall(*refresh, project, *call.fact);
        }
        if (refresh)
            return refresh;
    }
    return std::nullopt;
}

std::optional<Refresh> refreshByRepNotify(const Overlay& overlay, const Property& property)
{
    const Entry* notify = property.decl->markup.specifier("ReplicatedUsing");
    const FunctionLookup found = notify ? overlay.findFunction(*property.owner, notify->value) : FunctionLookup();
    if (!found.function)
        return std::nullopt;
    const bool takesNothing = found.function->parameters.empty();
    return Refresh{.trigger = "RepNotify",
                   .owner = property.owner,
                   .location = {found.type->file, found.function->line},
                   .calls = {concat(notify->value, "()")},
                   .body = {takesNothing ? concat(notify->value, "();")
                                         : concat("// Call ", notify->value, " here, with the value from before.")},
                   .isComplete = takesNothing};
}

/// Slate keeps its own copy of a widget's values, which this method renews.
std::optional<Refresh> refreshOfWidget(const Subject& subject)
{
    const Type* owner = subject.path.front()->owner;
    if (!owner->ancestorNamed("UWidget") || owner->isStock)
        return std::nullopt;
    // Most user widgets only hold other widgets, and have no such copy.
    if (owner->ancestorNamed("UUserWidget") && !findPlainMethod(*owner, "SynchronizeProperties"))
        return std::nullopt;
    return Refresh{.trigger = "PostEditChangeProperty",
                   .owner = owner,
                   .location = owner->location(),
                   .calls = {"SynchronizeProperties()"},
                   .body = {"if (GetCachedWidget().IsValid()) { SynchronizeProperties(); }"}};
}

} // namespace

std::optional<Refresh> findRefresh(const Overlay& overlay, const Subject& subject)
{
    // C++ knows nothing of a Blueprint's variables.
    if (subject.object->kind() != TypeKind::Class || subject.path.front()->owner->isBlueprint())
        return std::nullopt;
    const Project& project = overlay.project();
    const auto isForIt = [&](const fact::ChangeCall& call) {
        return call.function != "OnConstruction" && namesLink(call.guard, subject);
    };
    const auto usesIt = [&](const fact::ChangeCall& call) {
        return namesLink(call.operands, subject) || namesLink(call.guard, subject);
    };
    const auto isForAny = [](const fact::ChangeCall& call) {
        return call.guard.empty() && !call.method.empty() && call.operands.empty();
    };
    if (auto refresh = refreshByCalls(project, subject, isForIt))
        return refresh;
    if (auto refresh = refreshByRepNotify(overlay, *subject.path.front()))
        return refresh;
    if (auto refresh = refreshByCalls(project, subject, usesIt))
        return refresh;
    // The editor never changes the others, so what it then calls says nothing about them.
    const PropertyFlags flags = subject.path.front()->flags;
    if (!flags.has(PropertyFlag::Edit) || flags.has(PropertyFlag::EditConst))
        return std::nullopt;
    if (auto refresh = refreshByCalls(project, subject, isForAny))
        return refresh;
    const auto mayBeForAny = [](const fact::ChangeCall& call) {
        return call.function == "OnConstruction" && !call.method.empty() && call.operands.empty();
    };
    if (auto refresh = refreshByCalls(project, subject, mayBeForAny))
        return refresh;
    return refreshOfWidget(subject);
}

} // namespace propscope
