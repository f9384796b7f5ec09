// Takes one person's name out of free text, and leaves other people's names whole.
#pragma once

#include <string>
#include <string_view>
#include <unordered_map>
#include <vector>

namespace steward {

class Redaction {
 public:
  // `names` are the person's, and `others` those that must stay. A name that is in both lists is taken out.
  Redaction(const std::vector<std::string>& names, const std::vector<std::string>& others,
            std::string stand_in);

  // `whole_names` takes out only names of several words. `parts` also takes out single words, such as a first
  // name, unless another name has them.
  enum class Reach { whole_names, parts };

  // Returns the text with the stand-in for each name. Case, accents and punctuation are ignored, so it also
  // finds the name in "ann-lee.txt" and "AnnLee".
  std::string operator()(std::string_view text, Reach reach = Reach::parts) const;
  const std::string& stand_in() const { return stand_in_; }

 private:
  enum class Kind { other, part, single_word, whole };

  std::unordered_map<std::string, Kind> kinds_;  // by plain_key
  std::size_t most_words_ = 1;
  std::string stand_in_;
};

}  // namespace steward
