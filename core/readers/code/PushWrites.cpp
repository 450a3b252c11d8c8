#include "core/model/facts/Replication.h"
#include "core/readers/code/Scanners.h"
#include "core/readers/code/Statements.h"

#include <map>
#include <set>

namespace propscope::code {
namespace {

/// `Pace = 1`, `Pace += 1`, `++Pace`, `State.Speed = 1`, `Slots[0] = 1` or `Slots.Add(1)`.
bool changesValue(const Token* name)
{
    const auto steps = [](const Token* sign) {
        return (sign->is('+') || sign->is('-')) && sign[1].is(sign->kind()) && sign->end() == sign[1].begin();
    };
    if (steps(name - 2))
        return true;
    const Token* at = name + 1;
    while (at->is('[') || (at->is('.') && at[1].isName()))
        at = at->is('[') ? at->next() : at + 2;
    if (at->is('(') && at != name + 1) {
        const Text method = at[-1].text();
        return std::ranges::any_of(std::initializer_list<Text>{"Add", "Remove", "Emplace", "Insert", "Empty", "Reset",
                                                               "Append", "Push", "Pop", "Set"},
                                   [method](Text verb) { return method.starts_with(verb); });
    }
    const bool isOperator = at->text().size() == 1 && Text("+-*/|&^%").contains(at->text());
    return at->is('=') || (isOperator && at[1].is('=')) || steps(at);
}

Text partAfter(const Token* name)
{
    const Token* dot = name[1].is('[') ? name[1].next() : name + 1;
    return dot->is('.') && !dot[2].is('(') ? dot[1].text() : Text();
}

/// What one function does with the push-based properties.
struct PushActivity {
    /// By property and struct member.
    std::map<std::pair<Text, Text>, const Token*> writes;
    std::set<Text> marks;
    std::set<Text> calls;
    /// It uses a macro or function that we cannot follow and that may mark anything.
    bool mayMarkAny = false;
};

PushActivity activityOf(const Function& function, const std::set<Text>& pushed)
{
    PushActivity activity;
    std::set<Text> locals;
    for (const Token* at = function.parameters.first; at < function.body.last; ++at) {
        if (!at->isName())
            continue;
        const Text name = at->text();
        if (at[1].is('(')) {
            activity.calls.insert(name);
            if (at->is(Kind::NetworkName) && name.contains("_DIRTY") && at[3].is(',') && name != "MARK_PROPERTY_DIRTY")
                activity.marks.insert(at[4].text());
            else
                activity.mayMarkAny |= name.contains("DIRTY") || (name.contains("Dirty") && !name.contains("Render") &&
                                                                  !name.contains("Package"));
        } else if (pushed.contains(name) && !isQualified(at)) {
            if (declaresLocal(at) && (at < function.body.first || at[1].is('=')))
                locals.insert(name);
            else if (!locals.contains(name) && changesValue(at))
                activity.writes.try_emplace({name, partAfter(at)}, at);
        }
    }
    return activity;
}

/// The first send carries every value, and what a client, the editor or a dying object writes is never sent.
bool needsNoMarking(const Function& function)
{
    const Text name = function.name->text();
    return name == function.scope || name.starts_with("OnRep") || name.starts_with("Client") ||
           name.starts_with("PostEdit") || name.starts_with("Multicast") || name.contains("NetReceive") ||
           name.contains("Destroy") || name.contains("Garbage") ||
           isOneOf(name, {"EndPlay", "Serialize", "PostLoad", "PostInitProperties", "OnConstruction",
                          "PreInitializeComponents", "PostInitializeComponents"});
}

} // namespace

void scanPushWrites(std::span<const Function> functions, FactSink& sink)
{
    std::map<Text, std::set<Text>> pushedByClass;
    for (const CodeFact* found : sink.facts()) {
        if (const auto* entry = found->as<fact::Registration>(); entry && entry->isPushBased)
            pushedByClass[entry->scope].insert(entry->property);
    }
    if (pushedByClass.empty())
        return;
    std::vector<std::pair<const Function*, PushActivity>> activities;
    // By function name: what it marks, and what its callers mark.
    std::map<Text, std::set<Text>> marked;
    std::map<Text, std::vector<std::size_t>> markingCallers;
    for (const Function& function : functions) {
        const auto pushed = pushedByClass.find(function.scope);
        if (pushed == pushedByClass.end())
            continue;
        const PushActivity& activity = activities.emplace_back(&function, activityOf(function, pushed->second)).second;
        marked[function.name->text()].insert(activity.marks.begin(), activity.marks.end());
        for (const Text callee : activity.calls) {
            if (!activity.marks.empty())
                markingCallers[callee].push_back(activities.size() - 1);
        }
    }
    for (const auto& [function, activity] : activities) {
        if (activity.mayMarkAny || needsNoMarking(*function))
            continue;
        sink.enter(function->scope, function->name->text());
        for (const auto& write : activity.writes) {
            const Text property = write.first.first;
            const auto calleeMarks = [&](Text callee) { return marked[callee].contains(property); };
            const auto callerMarks = [&](std::size_t caller) {
                return activities[caller].second.marks.contains(property);
            };
            if (!activity.marks.contains(property) && std::ranges::none_of(activity.calls, calleeMarks) &&
                std::ranges::none_of(markingCallers[function->name->text()], callerMarks))
                sink.add(*write.second, fact::UnmarkedWrite{.property = property, .part = write.first.second});
        }
    }
}

} // namespace propscope::code
