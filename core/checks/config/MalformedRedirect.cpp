#include "core/checks/Registry.h"
#include "core/link/ini/RedirectLine.h"
#include "core/model/EngineNames.h"

#include <map>
#include <set>

namespace propscope::checks {
namespace {

void reportIgnored(Inspection& inspection, Location where, const Message& why, Severity atMost = Severity::Warning)
{
    inspection.report(where, {}, {Phrase("malformed-redirect", "The engine ignores this redirect. %1"), why}, atMost);
}

/// The class or struct whose C++ name stands where its engine name belongs.
const Type* typeWrittenWithPrefix(const Project& project, const Redirect& redirect)
{
    const bool isMember = redirect.kind == RedirectKind::Property || redirect.kind == RedirectKind::Function;
    if (redirect.match != Redirect::Match::Whole || redirect.kind == RedirectKind::Package)
        return nullptr;
    for (const ObjectName* name : {&redirect.oldName, &redirect.newName}) {
        const Text written = isMember ? name->outer : name->name;
        const Type* type = written.empty() ? nullptr : project.findType(written);
        const bool mayBeGone = name == &redirect.oldName && !isMember;
        if (type && !mayBeGone && type->format() == Format::Header && typesWithEngineName(project, written).empty())
            return type;
    }
    return nullptr;
}

void findIgnoredLines(Inspection& inspection)
{
    const std::span<const LinkedIniLine> lines = inspection.project().ini().lines();
    std::set<const IniLine*> inForce;
    for (const LinkedIniLine& line : redirectLinesInForce(lines))
        inForce.insert(line.line);
    const IniFile* toldUnloaded = nullptr;
    for (const LinkedIniLine& line : lines) {
        if (line->action > IniAction::Add && line->action != IniAction::None)
            continue;
        if (!isRedirectLine(line)) {
            if (hasRedirectKey(*line.line) && line->value.contains("OldName") && !line.member)
                reportIgnored(inspection, line.location(),
                              {Phrase("redirect-wrong-section", "It stands under [%1], not [CoreRedirects]."),
                               line.section->section->name});
        } else if (line.file().layer == IniLayer::Unloaded) {
            if (std::exchange(toldUnloaded, &line.file()) != &line.file())
                reportIgnored(inspection, line.location(),
                              {Phrase("redirect-unloaded-file", "It loads no file of this name or folder. Move the "
                                                                "file's redirects to Config/Default%1.ini."),
                               line.file().source->plugin.empty() ? "Engine" : line.file().source->plugin});
        } else if (const auto read = readRedirectLine(line); !read) {
            reportIgnored(inspection, line.location(), read.error());
        } else if (line->action == IniAction::Set && !inForce.contains(line.line)) {
            reportIgnored(
                inspection, line.location(),
                {Phrase("redirect-without-plus", "Without a + before it, the next %1 line replaces it."), line->key});
        }
    }
}

void findMalformedRedirect(Inspection& inspection)
{
    findIgnoredLines(inspection);
    const Project& project = inspection.project();
    std::map<std::pair<RedirectKind, std::string>, const Redirect*> firsts;
    for (const Redirect& redirect : project.redirects().all()) {
        if (const Type* type = typeWrittenWithPrefix(project, redirect))
            inspection.report(redirect.location, {},
                              {Phrase("malformed-redirect", "This redirect cannot work: the engine knows %1 as %2, "
                                                            "without its prefix letter."),
                               type->name(), engineName(*type)});
        if (redirect.newName == ObjectName() || redirect.instanceOnly)
            continue;
        const Redirect& first =
            *firsts.try_emplace({redirect.kind, lowered(redirect.oldName.toString())}, &redirect).first->second;
        const auto targetOf = [](const Redirect& each) { return each.appliedTo(each.oldName).toString(); };
        if (first.location.file == redirect.location.file && !equalsIgnoringCase(targetOf(first), targetOf(redirect)))
            reportIgnored(inspection, redirect.location,
                          {Phrase("redirect-repeated", "Line %1 already redirects %2 to %3, and the first one wins."),
                           first.location.line.number, first.oldName.toString(), first.newName.toString()});
    }
}

} // namespace

Check malformedRedirect()
{
    return {Phrase("malformed-redirect", "A redirect that the engine ignores"), Severity::Warning,
            findMalformedRedirect};
}

} // namespace propscope::checks
