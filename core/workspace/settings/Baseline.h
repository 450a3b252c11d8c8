#pragma once

#include "core/checks/policy/CheckIds.h"

#include <QString>

#include <expected>
#include <map>

namespace propscope::checks {

/// What identifies a finding while lines move and messages are reworded.
struct Fingerprint {
    std::string file;
    std::string id;
    std::string subject;

    static Fingerprint of(const Problem& problem);
    auto operator<=>(const Fingerprint&) const = default;
};

/// The findings that a team has accepted for now.
class Baseline {
public:
    /// An empty one. The project must outlive it.
    explicit Baseline(const Project& project);
    /// The error names the file, the place and the cause.
    static std::expected<Baseline, Message> read(const QString& path, const Project& project);

    /// How many accepted findings the run looked for and did not find.
    std::size_t countGone(std::span<const Problem> problems) const;
    /// Accepts the problems, and drops the other entries if they are gone.
    void update(std::span<const Problem> problems);
    /// Accepts the problems on top of what is accepted.
    void add(std::span<const Problem> problems);

    /// One finding a line, sorted, so that it merges well.
    std::string toJson() const;
    std::size_t size() const;
    /// Removes the accepted problems and says how many. Of more equal ones than were accepted, the last stay.
    std::size_t dropFrom(std::vector<Problem>& problems) const;

private:
    struct Entry {
        /// With the file's name as it is spelled.
        Fingerprint finding;
        std::size_t count = 0;
    };
    /// The keys' files are in lower case, since Windows and Perforce let a file's letter case drift.
    using Entries = std::map<Fingerprint, Entry>;

    static void tally(Entries& entries, const Fingerprint& finding, std::size_t count);
    /// One, or one for each file where a problem sums up many.
    std::vector<Fingerprint> findingsOf(const Problem& problem) const;
    std::string absoluteKeyOf(const Fingerprint& finding) const;
    /// Those that the run could not have found: in a file that it could not read, or all if it searched only a part.
    Entries uncheckedEntries() const;
    /// Takes the problem off `unused` if that accepts it, and says how many entries this took.
    std::size_t take(Entries& unused, const Problem& problem) const;
    void chooseFolder(const QString& baselinePath, std::span<const Entry> entries);

    const Project* m_project;
    /// The entries' paths are relative to it.
    QString m_folder;
    Entries m_entries;
};

} // namespace propscope::checks
