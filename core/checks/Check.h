#pragma once

#include "core/link/Overlay.h"

namespace propscope {
class UseIndex;
}

namespace propscope::checks {

class Inspection;

using PropertyCheck = void (*)(const Property&, Inspection&);
using TypeCheck = void (*)(const Type&, Inspection&);
using ProjectCheck = void (*)(Inspection&);
using UseCheck = void (*)(const UseIndex&, Inspection&);

/// Which of the project's types a property or type check is run on.
enum class Reach : std::uint8_t { AllSources, Headers };

struct Check {
    /// Its id is the check's.
    Phrase title;
    /// The gravest that it reports.
    Severity severity = Severity::Warning;
    std::variant<std::monostate, PropertyCheck, TypeCheck, ProjectCheck> run;
    Reach reach = Reach::AllSources;
    /// Instead of `run` or beside it. The window runs it once the uses are indexed.
    UseCheck onUses = nullptr;
};

/// A finding that was just reported, to which more can be added. Use it before the next report.
class Finding {
public:
    /// Null for one that was dropped.
    explicit Finding(Problem* problem) : m_problem(problem) {}

    Finding related(Location where, Message message) const;
    /// Only where the edit is certain. `message` is an instruction: "Make Target a UPROPERTY."
    Finding fix(Message message, std::vector<Edit> edits) const;

private:
    Problem* m_problem;
};

/// What one check sees of the project, and where its findings go.
class Inspection {
public:
    Inspection(const Project& project, const Check& check, std::vector<Problem>& findings)
        : m_overlay(project), m_check(check), m_findings(findings)
    {
    }

    const Project& project() const { return m_overlay.project(); }
    const Overlay& overlay() const { return m_overlay; }
    EngineVersion version() const { return m_overlay.version(); }

    /// `atMost` lowers the check's severity where the facts leave a doubt.
    Finding report(Location where, std::string subject, Message message, Severity atMost = Severity::Error);
    Finding report(const Property& property, Message message, Severity atMost = Severity::Error);
    Finding report(const Type& type, Message message, Text member = {});
    Finding report(const Type& type, const FunctionDecl& function, Message message, Severity atMost = Severity::Error);
    Finding report(const LocatedFact& fact, Message message);

private:
    Overlay m_overlay;
    const Check& m_check;
    std::vector<Problem>& m_findings;
};

/// Declared in a header, with the reflection macro and specifiers that its author wrote.
bool isReadByHeaderTool(const Type& type);
bool isAmong(Text name, std::span<const Text> names);

} // namespace propscope::checks
