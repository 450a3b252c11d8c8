#include "core/model/facts/Replication.h"
#include "core/readers/code/Scanners.h"
#include "core/readers/code/Statements.h"

namespace propscope::code {
namespace {

/// A test for authority does not count, since only the server's setting matters.
bool mayBeSkippedInConstructor(const Token* name, const Function& function)
{
    // Keeps the cost linear in a constructor that is full of such calls.
    constexpr std::ptrdiff_t furthest = 8192;
    if (!function.name || !function.name->is(function.scope))
        return false;
    if (name - function.body.first > furthest)
        return true;
    Reachability reachability;
    bool testsAuthority = false;
    for (const Token* at = function.body.first; at < name; ++at)
        testsAuthority = !reachability.isCertain(at) && (testsAuthority || at->text().ends_with("Authority"));
    return !reachability.isCertain(name) && !testsAuthority;
}

void readSwitch(const Token* name, Range value, const Function& function, FactSink& sink)
{
    using enum fact::ReplicationSwitch::Setting;
    const bool isOwn = !isQualified(name) || name[-1].is(Kind::Scope);
    const Text given = isOwn && mayBeSkippedInConstructor(name, function) ? Text() : value.source();
    const auto setting = given == "true" || given == "1" ? On : given == "false" || given == "0" ? Off : Unread;
    if (isOwn || name[-2].isName())
        sink.add(*name, fact::ReplicationSwitch{.target = isOwn ? Text() : name[-2].text(), .setting = setting});
}

void readMacro(const Token* macro, Text scope, FactSink& sink)
{
    using enum fact::ReplicationMacro::Purpose;
    const Text name = macro->text();
    if (name == "MARK_PROPERTY_DIRTY") {
        sink.add(*macro, fact::ReplicationMacro{.property = fact::Registration::kAllProperties, .className = scope});
        return;
    }
    Range arguments = Range::inside(macro + 1);
    const Token* owner = cpp::baseName(cpp::takeArgument(arguments));
    const Range property = cpp::takeArgument(arguments);
    if (!owner || property.size() != 1)
        return;
    const auto purpose = name.contains("_DIRTY")    ? MarksDirty
                         : name.contains("ACTIVE")  ? SetsActive
                         : name.contains("DYNAMIC") ? SetsCondition
                                                    : ReportsAttribute;
    sink.add(*macro, fact::ReplicationMacro{.property = property.source(),
                                            .className = owner->is("ThisClass") ? scope : owner->text(),
                                            .purpose = purpose,
                                            .argument = purpose == SetsActive || purpose == SetsCondition
                                                            ? sink.shortText(arguments)
                                                            : Text()});
}

void readSending(const Token* name, FactSink& sink)
{
    Range arguments = Range::inside(name + 1);
    if (name->is("AddActorComponentReplicatedSubObject"))
        cpp::takeArgument(arguments);
    const Range object = cpp::takeArgument(arguments);
    sink.add(*name, fact::SubobjectSending{.object = !object.empty() && object.back().isName() ? object.back().text()
                                                                                               : Text()});
}

} // namespace

void scanNetworkName(const Token* name, const Function& function, FactSink& sink)
{
    if (name->is("bReplicates")) {
        if (name[1].is('=') && !declaresLocal(name))
            readSwitch(name, {name + 2, name + 2 + (name[3].is(';') ? 1 : 0)}, function, sink);
    } else if (!name[1].is('(')) {
        return;
    } else if (name->text().starts_with("Set")) {
        readSwitch(name, Range::inside(name + 1), function, sink);
    } else if (cpp::isSpelledLikeMacro(name->text())) {
        readMacro(name, function.scope, sink);
    } else {
        readSending(name, sink);
    }
}

} // namespace propscope::code
