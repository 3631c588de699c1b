/// The engine behind the Benchmark tab and `featherlock bench`.
#pragma once

#include "featherlock/operations.h"
#include "report.h"

namespace featherlock::bench {

enum class Study { Pdf, Ciphers, Classic, Pipo };

struct StudyInfo {
    Study study;
    const char* name; ///< For the command line: "pdf".
    QString title;
    QString question; ///< The question that the study answers.
    QString description;
};

/// The default first.
std::vector<StudyInfo> studies();
/// Throws a usage error that lists the names.
Study studyNamed(const QString& name);

struct Request {
    static constexpr int minRuns = 2;
    static constexpr int maxRuns = 1000;
    /// In the cipher study each thread has its own buffers.
    static constexpr int maxThreads = 256;

    Study study = Study::Pdf;
    /// Timed runs of each case. A quarter as many warm-ups come first.
    int runs = 20;

    // For the PDF study.
    QString file = {};                       ///< Empty for samples.
    std::vector<int> sampleMegabytes = {10}; ///< One sample of each size.
    bool singleShot = false;                 ///< Each run in a fresh process, with no warm-up.

    /// The sizes in Chauhan and Verma's study.
    static std::vector<int> allSampleMegabytes() { return {2, 4, 6, 8, 10}; }
};

/// Blocks, and throws `Error`. Writes no file.
Report run(const Request& request, const Control& control = {});

} // namespace featherlock::bench
