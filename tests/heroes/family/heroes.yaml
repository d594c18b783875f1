- name: Siobhan
  title: Storm Rider
  pronunciation: shiv awn
  specialty: flying kites
  possession: a pocket thundercloud
- name: Otto
  dream: finding the last dodo
