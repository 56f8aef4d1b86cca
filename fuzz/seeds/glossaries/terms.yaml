terms:
  - term: &a ZRT
    long: "Zonal Routing Table"
    synonyms: [*a, b]
NPU: >
  Neural Processing Unit
