// What the home page says of a set of rules. The rules' own words are fetched later.
export default {
  presets: {
    standard: 'Standard',
    quick: 'Quick',
    cinquillo: 'Cinquillo',
    sevens: 'Sevens',
    'fan-tan': 'Fan Tan',
    'draw-two': 'Draw Two',
  } as Record<string, string>,
  withChanges: (preset: string) => `${preset}, with changes`,
  aboutMinutes: (minutes: number) => `about ${minutes}\u00a0min`,
  aboutHours: (hours: number) => `about ${hours}\u00a0h`,
};
