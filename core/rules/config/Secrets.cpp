#include "core/rules/config/Secrets.h"

#include "core/model/IniIndex.h"

#include <set>

namespace propscope {
namespace {

bool isNamedLikeSecret(const Property& property)
{
    static constexpr Text words[] = {"secret",     "password",   "passphrase", "token",         "credential",
                                     "apikey",     "appkey",     "accesskey",  "authkey",       "privatekey",
                                     "licensekey", "signingkey", "serverkey",  "encryptionkey", "webhook"};
    const ValueKind kind = property.type.value.kind;
    // Such as bNeedsPassword and MaxTokens.
    if (kind == ValueKind::Bool || kind == ValueKind::Enum || (kind >= ValueKind::Int8 && kind <= ValueKind::Double))
        return false;
    std::string name = lowered(property.name());
    std::erase(name, '_');
    return std::ranges::any_of(words, [&name](Text word) { return Text(name).contains(word); });
}

} // namespace

bool holdsSecret(const Property& property)
{
    std::vector<const Property*> pending{&property};
    std::set<const Type*> searched;
    while (!pending.empty()) {
        const Property& next = *pending.back();
        pending.pop_back();
        if (next.decl->markup.meta("PasswordField") || isNamedLikeSecret(next))
            return true;
        const Type* held = next.type.value.kind == ValueKind::Struct ? next.type.value.target : nullptr;
        for (; held && !held->isStock && searched.insert(held).second; held = held->parent) {
            for (const Property& member : held->properties)
                pending.push_back(&member);
        }
    }
    return false;
}

bool isSetToSecret(const Project& project, const Subject& subject)
{
    const Property& outermost = *subject.path.front();
    return !project.ini().linesOf(outermost).empty() && holdsSecret(outermost);
}

Explanation explainSecretConfig(const Overlay& overlay, const Subject& subject)
{
    Explanation full = explainConfig(overlay, subject);
    Explanation shared;
    shared.verdict = judgeConfig(overlay, subject, Trace(shared.steps));
    shared.headline = std::move(full.headline);
    shared.fixes = std::move(full.fixes);
    shared.details = std::move(full.details);
    for (Detail& detail : shared.details) {
        if (Text(detail.title.id()) == "value")
            detail.values = {std::string(kWithheldValue)};
    }
    return shared;
}

} // namespace propscope
