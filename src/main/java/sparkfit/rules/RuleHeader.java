package sparkfit.rules;

import java.util.Map;

/**
 * What a rule says of itself, above its conditions.
 *
 * @param annotations each one's text on one line; the empty text for one that has none
 */
public record RuleHeader(RuleFile file, String name, String agendaGroup, Map<String, String> annotations) {}
