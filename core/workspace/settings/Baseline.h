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

    /// Whether the run searched the folders of all entries. Only then is an entry that it does not find gone.
    bool isCovered() const;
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
    Fingerprint entryFor(const Problem& problem) const;
    void chooseFolder(const QString& baselinePath);

    const Project* m_project;
    /// The entries' paths are relative to it.
    QString m_folder;
    std::map<Fingerprint, std::size_t> m_counts;
};

} // namespace propscope::checks
