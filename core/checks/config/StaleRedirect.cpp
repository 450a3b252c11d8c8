#include "core/checks/Registry.h"
#include "core/checks/config/OwnModules.h"
#include "core/model/EngineNames.h"
#include "core/model/Redirects.h"

namespace propscope::checks {
namespace {

class RedirectTargets {
public:
    explicit RedirectTargets(Inspection& inspection)
        : m_inspection(inspection), m_project(inspection.project()), m_modules(m_project)
    {
    }

    void inspect(const Redirect& redirect)
    {
        if (redirect.match != Redirect::Match::Whole || redirect.removed || redirect.newName == ObjectName() ||
            redirect.kind == RedirectKind::Object || redirect.kind == RedirectKind::Package)
            return;
        const ObjectName target = redirect.appliedTo(redirect.oldName);
        if (presenceOf(redirect.kind, target) == Presence::Absent)
            reportMissing(redirect, target);
        else if (redirect.kind == RedirectKind::Property)
            reportReusedName(redirect, target);
    }

private:
    /// Null unless it is the project's own, and is the only one that fits.
    const Type* ownType(Text package, Text name) const
    {
        const Type* found = nullptr;
        for (const Type* type : typesWithEngineName(m_project, name)) {
            if (!package.empty() && !equalsIgnoringCase(packageOf(*type), package))
                continue;
            if (found || type->format() != Format::Header || !type->isFromProject() || isDamaged(*type->file))
                return nullptr;
            found = type;
        }
        return found;
    }

    Presence presenceOfType(Text package, Text name) const
    {
        const auto isMeant = [package](const Type* type) {
            return package.empty() || equalsIgnoringCase(packageOf(*type), package);
        };
        if (std::ranges::any_of(typesWithEngineName(m_project, name), isMeant))
            return Presence::Found;
        return m_modules.has(package) ? Presence::Absent : Presence::Unknown;
    }

    Presence presenceOf(RedirectKind kind, const ObjectName& name) const
    {
        if (kind != RedirectKind::Property && kind != RedirectKind::Function)
            return name.outer.empty() ? presenceOfType(name.package, name.name) : Presence::Unknown;
        // A parameter's outer is its function, and a delegate's signature is named after no member.
        if (name.outer.empty() || name.outer.find_first_of(".:") != std::string::npos ||
            name.name.ends_with("__DelegateSignature"))
            return Presence::Unknown;
        const Type* owner = ownType(name.package, name.outer);
        if (!owner)
            return Presence::Unknown;
        if (kind == RedirectKind::Function)
            return presenceOfFunction(*owner, name.name);
        if (const Property* member = owner->findProperty(name.name); member && member->reflected)
            return Presence::Found;
        return owner->brokenAncestor() ? Presence::Unknown : Presence::Absent;
    }

    Presence presenceOfFunction(const Type& owner, Text name) const
    {
        // An interface's functions are in its I class.
        const Type* functions = m_project.findType(concat("I", engineName(owner)), owner.file);
        const bool isInterface = functions && functions->kind() == TypeKind::Interface;
        return m_inspection.overlay().findFunction(isInterface ? *functions : owner, name).presence;
    }

    void reportMissing(const Redirect& redirect, const ObjectName& target)
    {
        // The older form that asks for a function and a property gives two redirects, of which one is enough.
        if (isHalfOfFieldRedirect(redirect))
            return;
        const RedirectedName onward = m_project.redirects().apply(redirect.kind, target);
        if (onward.by && presenceOf(redirect.kind, onward.name) != Presence::Absent) {
            // A package redirect joins the same pass.
            if (m_project.redirects().apply(redirect.kind, redirect.oldName).name == onward.name)
                return;
            m_inspection
                .report(redirect.location, {},
                        {Phrase("stale-redirect", "This redirect leads to %1, which was renamed again. Redirects do "
                                                  "not chain, so make its NewName %2."),
                         target.toString(), onward.name.toString()})
                .related(onward.by->location, Phrase("the-later-redirect", "The later redirect"));
            return;
        }
        m_inspection.report(redirect.location, {},
                            {Phrase("stale-redirect", "This redirect leads to %1, which does not exist, so what is "
                                                      "stored as %2 is lost. Correct its NewName, or delete the line."),
                             target.toString(), redirect.oldName.name});
    }

    bool isHalfOfFieldRedirect(const Redirect& redirect) const
    {
        const std::span<const Redirect> all = m_project.redirects().all();
        const auto sharesLine = [&redirect](const Redirect& other) {
            return other.location.file == redirect.location.file && other.location.line == redirect.location.line;
        };
        return (&redirect != &all.front() && sharesLine(*(&redirect - 1))) ||
               (&redirect != &all.back() && sharesLine(*(&redirect + 1)));
    }

    void reportReusedName(const Redirect& redirect, const ObjectName& target)
    {
        const ObjectName& old = redirect.oldName;
        const Type* owner = old.outer.empty() ? nullptr : ownType(old.package, old.outer);
        const Property* reused = owner ? owner->findProperty(old.name) : nullptr;
        if (!reused || !reused->reflected || reused->flags.has(PropertyFlag::Deprecated) ||
            equalsIgnoringCase(old.name, target.name))
            return;
        m_inspection
            .report(redirect.location, {},
                    {Phrase("stale-redirect", "%1 has a property %2 again, and this redirect can divert its stored "
                                              "values to %3. Resave the old assets and delete the line."),
                     owner->name(), reused->name(), target.name})
            .related(reused->location(), Phrase("the-property", "The property"));
    }

    Inspection& m_inspection;
    const Project& m_project;
    OwnModules m_modules;
};

void findStaleRedirect(Inspection& inspection)
{
    if (inspection.project().redirects().all().empty())
        return;
    RedirectTargets targets(inspection);
    for (const Redirect& redirect : inspection.project().redirects().all())
        targets.inspect(redirect);
}

} // namespace

Check staleRedirect()
{
    return {Phrase("stale-redirect", "A redirect to something that does not exist, or from a name in use"),
            Severity::Warning, findStaleRedirect};
}

} // namespace propscope::checks
