#include "core/model/Redirects.h"

#include "core/model/EngineNames.h"

namespace propscope {
namespace {

constexpr int kMostRedirectorHops = 64;

/// Where `pattern` stands in one part of a name; npos if it does not.
std::size_t matchPosition(Text part, Text pattern, Redirect::Match match)
{
    if (pattern.size() > part.size())
        return Text::npos;
    const std::size_t spare = part.size() - pattern.size();
    if (match == Redirect::Match::Substring)
        return lowered(part).find(lowered(pattern));
    const std::size_t start = match == Redirect::Match::Suffix ? spare : 0;
    const bool fits = match != Redirect::Match::Whole || spare == 0;
    return fits && equalsIgnoringCase(part.substr(start, pattern.size()), pattern) ? start : Text::npos;
}

int specificity(const Redirect* redirect)
{
    const ObjectName& old = redirect->oldName;
    return (old.name.empty() ? 0 : 8) + (old.outer.empty() ? 0 : 4) + (old.package.empty() ? 0 : 2) +
           (redirect->match == Redirect::Match::Whole ? 1 : 0);
}

Text withoutEnumScope(Text enumerator)
{
    return enumerator.substr(enumerator.rfind(':') + 1);
}

} // namespace

RedirectKind redirectKindOf(const Type& type)
{
    switch (type.kind()) {
    case TypeKind::Struct: return RedirectKind::Struct;
    case TypeKind::Enum: return RedirectKind::Enum;
    case TypeKind::Delegate:
    case TypeKind::MulticastDelegate: return RedirectKind::Function;
    case TypeKind::Class:
    case TypeKind::Interface: break;
    }
    return RedirectKind::Class;
}

ObjectName ObjectName::parse(Text text)
{
    constexpr Text separators = ".:";
    ObjectName parsed;
    if (text.starts_with('/')) {
        const std::size_t end = std::min(text.find_first_of(separators), text.size());
        parsed.package = text.substr(0, end);
        text.remove_prefix(std::min(end + 1, text.size()));
    }
    const std::size_t last = text.find_last_of(separators);
    if (last != Text::npos)
        parsed.outer = text.substr(0, last);
    parsed.name = text.substr(last + 1);
    return parsed;
}

ObjectName ObjectName::ofMember(const Type& owner, Text member)
{
    return {packageOf(owner), engineName(owner), std::string(member)};
}

std::string ObjectName::toString() const
{
    std::string text = package;
    for (const std::string* part : {&outer, &name}) {
        if (!part->empty())
            text.append(text.empty() ? "" : ".").append(*part);
    }
    return text;
}

bool Redirect::matches(const ObjectName& name) const
{
    const auto fits = [this](Text part, Text pattern) {
        return pattern.empty() || matchPosition(part, pattern, match) != Text::npos;
    };
    // A text export, or a header outside any module, has no package that could disagree.
    const bool packageUnknown = name.package.empty() && !oldName.name.empty();
    return fits(name.name, oldName.name) && fits(name.outer, oldName.outer) &&
           (packageUnknown || fits(name.package, oldName.package));
}

ObjectName Redirect::appliedTo(const ObjectName& name) const
{
    ObjectName result = name;
    for (const auto part : {&ObjectName::package, &ObjectName::outer, &ObjectName::name}) {
        if ((newName.*part).empty())
            continue;
        if (match == Match::Whole)
            result.*part = newName.*part;
        else if (const std::size_t at = matchPosition(name.*part, oldName.*part, match); at != Text::npos)
            (result.*part).replace(at, (oldName.*part).size(), newName.*part);
    }
    return result;
}

Redirects::Redirects(std::vector<Redirect> redirects, std::span<const SourceFile> files)
    : m_redirects(std::move(redirects))
{
    for (const Redirect& redirect : m_redirects) {
        const ObjectName& old = redirect.oldName;
        const Text key = old.name.empty() ? old.package : old.name;
        m_byOldName[redirect.match == Redirect::Match::Whole ? lowered(key) : ""].push_back(&redirect);
        if (redirect.kind == RedirectKind::Enum && !redirect.valueChanges.empty())
            m_valueChanges[lowered(redirect.appliedTo(old).name)].push_back(&redirect);
    }
    for (const SourceFile& file : files) {
        for (const Redirector& redirector : file.contents->asset.redirectors) {
            const auto inPackage = [&file](Text name) { return concat(file.package, ".", name); };
            m_redirectors.emplace(lowered(inPackage(redirector.name)), redirector.target.starts_with('/')
                                                                           ? std::string(redirector.target)
                                                                           : inPackage(redirector.target));
        }
    }
}

std::vector<const Redirect*> Redirects::matching(RedirectKinds kinds, const ObjectName& name) const
{
    std::vector<const Redirect*> found;
    if (m_redirects.empty())
        return found;
    kinds |= RedirectKind::Package;
    for (const Text key : {Text(name.name), Text(name.package), Text()}) {
        const auto candidates = m_byOldName.find(lowered(key));
        if (candidates == m_byOldName.end())
            continue;
        for (const Redirect* redirect : candidates->second) {
            if (kinds.has(redirect->kind) && redirect->matches(name))
                found.push_back(redirect);
        }
    }
    std::ranges::sort(found, {}, [](const Redirect* redirect) { return std::pair(-specificity(redirect), redirect); });
    found.erase(std::ranges::unique(found).begin(), found.end());
    return found;
}

RedirectedName Redirects::apply(RedirectKinds kinds, ObjectName name) const
{
    const std::vector<const Redirect*> candidates = matching(kinds, name);
    RedirectedName result{std::move(name)};
    for (const Redirect* redirect : candidates) {
        if (redirect->instanceOnly || redirect->removed || !redirect->matches(result.name))
            continue;
        if (ObjectName changed = redirect->appliedTo(result.name); changed != result.name)
            result = {std::move(changed), redirect};
    }
    return result;
}

std::string Redirects::path(RedirectKinds kinds, Text stored) const
{
    const auto redirected = [&](Text path) {
        const RedirectedName result = m_redirects.empty() ? RedirectedName() : apply(kinds, ObjectName::parse(path));
        return result.by ? result.name.toString() : std::string(path);
    };
    std::string current = redirected(stored);
    for (int hop = 0; hop < kMostRedirectorHops; ++hop) {
        const auto redirector = m_redirectors.empty() ? m_redirectors.end() : m_redirectors.find(lowered(current));
        if (redirector == m_redirectors.end())
            return current;
        current = redirected(redirector->second);
    }
    return redirected(stored);
}

std::string Redirects::instanceClassPath(Text stored) const
{
    std::string current = path(RedirectKind::Class, stored);
    const ObjectName name = ObjectName::parse(current);
    for (const Redirect* redirect : matching(RedirectKind::Class, name)) {
        if (redirect->instanceOnly)
            return redirect->appliedTo(name).toString();
    }
    return current;
}

RedirectedName Redirects::member(RedirectKind kind, const Type& type, Text stored) const
{
    if (m_byOldName.contains("") || m_byOldName.contains(lowered(stored))) {
        for (const Type* owner = &type; owner; owner = owner->parent) {
            const ObjectName name = ObjectName::ofMember(*owner, stored);
            RedirectedName result = apply(kind, name);
            if (result.name.name != name.name || result.name.outer != name.outer)
                return result;
        }
    }
    return {{.name = std::string(stored)}};
}

Text Redirects::enumerator(const Type& type, Text stored) const
{
    const auto redirects = m_valueChanges.find(lowered(type.name()));
    if (redirects == m_valueChanges.end())
        return stored;
    for (const Redirect* redirect : redirects->second) {
        for (const auto& [oldValue, newValue] : redirect->valueChanges) {
            if (equalsIgnoringCase(withoutEnumScope(oldValue), withoutEnumScope(stored)))
                return newValue;
        }
    }
    return stored;
}

} // namespace propscope
