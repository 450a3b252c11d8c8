#include "core/checks/Registry.h"
#include "core/model/facts/Replication.h"

#include <map>
#include <set>

namespace propscope::checks {
namespace {

void findWrongRepNotify(const Type& type, Inspection& inspection)
{
    std::map<Text, Located<fact::ReplicationMacro>> firstOfFunction;
    std::map<Text, std::set<Text>> reportedBy;
    for (const auto& macro : inspection.project().facts<fact::ReplicationMacro>(type.name())) {
        if (macro->purpose == fact::ReplicationMacro::Purpose::ReportsAttribute &&
            macro.file->module == type.file->module) {
            firstOfFunction.try_emplace(macro->function, macro);
            reportedBy[macro->property].insert(macro->function);
        }
    }
    for (const Property& property : firstOfFunction.empty() ? std::span<const Property>() : type.properties) {
        const Entry* notify = property.decl->markup.specifier("ReplicatedUsing");
        const auto reported = notify ? firstOfFunction.find(notify->value) : firstOfFunction.end();
        const std::set<Text>& reporters = reportedBy[property.name()];
        if (reported == firstOfFunction.end() || reporters.contains(notify->value))
            continue;
        const Finding finding = inspection.report(
            property, {Phrase("wrong-rep-notify", "%2, the RepNotify of %1, reports %3 to the ability system, so "
                                                  "clients never hear that %1 has changed. "
                                                  "Give %1 a RepNotify whose GAMEPLAYATTRIBUTE_REPNOTIFY names it."),
                       property.name(), notify->value, reported->second->property});
        finding.related(reported->second.location(),
                        {Phrase("wrong-rep-notify", "%1 is reported here."), reported->second->property});
        if (const std::string fitting = concat("OnRep_", property.name()); reporters.contains(fitting))
            finding.fix({Phrase("fix", "Use %1 as its RepNotify."), fitting},
                        {{Edit::Kind::RemoveSpecifier, "ReplicatedUsing", &property},
                         {Edit::Kind::AddSpecifier, "ReplicatedUsing", &property, nullptr, fitting}});
    }
}

} // namespace

Check wrongRepNotify()
{
    return {Phrase("wrong-rep-notify", "A RepNotify that reports another attribute"), Severity::Warning,
            findWrongRepNotify, Reach::Headers};
}

} // namespace propscope::checks
